"""Who hands to whom, and what gets lost."""

from baton.outputs.formats import number, percent, tenths
from baton.outputs.headline import figure
from baton.outputs.report import charts
from baton.outputs.report.blocks import Section, Table, words
from baton.outputs.report.view import View, count
from baton.outputs.rows import Row

_MOST_DRAWN = 10


def section(view: View) -> Section:
    edges = view.own("kpi_handoff_edges", "ci_low desc nulls last, handoffs desc, sender, receiver")
    facts = view.own("kpi_item_loss", "ci_low desc, lost desc, sender, receiver, item", "lost > 0")
    drawn = [
        charts.dot(words(f"{row['sender']}\n→ {row['receiver']}"), row, "baton_loss_rate")
        for row in edges[:_MOST_DRAWN]
    ]
    return Section(
        "handoffs",
        "Who hands to whom, and what gets lost",
        "A hand-off is lost when it leaves out or changes something that the receiver had to "
        "know, or when nobody picks it up in time.",
        needs="Load traces with hand-offs in them, and facts that say what each had to carry.",
        warnings=[*view.caveats(), *view.findings("baton_loss_rate")],
        charts=[charts.intervals("Hand-offs that lost context", drawn, "Share lost", ".0%")],
        tables=[
            Table(
                "What is most surely lost",
                ["What", "Between", "Lost", "In hand-offs"],
                [
                    [
                        words(row["item"]),
                        _edge(row),
                        figure("", row, "loss_rate", percent),
                        _how_lost(row),
                    ]
                    for row in facts[:6]
                ],
            ),
            Table(
                "Every route",
                ["Between", "Kind", "Hand-offs", "Assessed", "Facts each", "Lost", "Not picked up"],
                [
                    [
                        _edge(row),
                        row["handoff_type"],
                        count(row["handoffs"]),
                        count(row["assessed"]) + _doubts(row),
                        tenths(row["facts_per_handoff"]) if row["facts_per_handoff"] else None,
                        figure("", row, "baton_loss_rate", percent),
                        f"{row['missed']} of {seen}"
                        if (seen := row["picked_up"] + row["missed"])
                        else "not traced",
                    ]
                    for row in edges
                ],
                is_folded=True,
            ),
        ],
    )


def _how_lost(row: Row) -> str:
    ways = (("omitted", "left out"), ("altered", "changed"))
    counts = [f"{number(row[column])} {way}" for column, way in ways if row[column]]
    return f"{' and '.join(counts)}, of {number(row['checked'])}{_doubts(row)}"


def _doubts(row: Row) -> str:
    return f", and {number(row['in_doubt'])} in doubt" if row["in_doubt"] else ""


def _edge(row: Row) -> str:
    return f"{words(row['sender'])} → {words(row['receiver'])}"
