"""Who hands to whom, and what gets lost."""

from baton.outputs.formats import number, percent, tenths
from baton.outputs.headline import figure
from baton.outputs.report import charts
from baton.outputs.report.blocks import Section, Table, words
from baton.outputs.report.view import View, count
from baton.outputs.rows import Row

_MOST_DRAWN = 10
_MOST_LISTED = 25
# By the least that a route surely loses, so that one loss in one hand-off does not lead.
_WORST_FIRST = """
    misses_target is true desc, ci_low desc nulls last, lost desc, may_miss_target is true desc,
    handoffs desc, sender, receiver, handoff_type
"""


def section(view: View) -> Section:
    edges = view.own("kpi_handoff_edges", _WORST_FIRST)
    facts = view.own("kpi_item_loss", "ci_low desc, lost desc, sender, receiver, item", "lost > 0")
    drawn = [
        charts.dot(words(f"{row['sender']}\n→ {row['receiver']}"), row, "baton_loss_rate")
        for row in edges[:_MOST_DRAWN]
    ]
    return Section(
        "handoffs",
        "Who hands to whom, and what gets lost",
        "A hand-off is lost when it leaves out or changes something that the receiver had to "
        "know, or when nobody picks it up in time. It is assessed when a rule, a model or a person "
        "could tell, and in doubt when the rule read it and is not sure. A route is one sender "
        "and one receiver.",
        needs="Load traces with hand-offs in them. `baton template handoff_tools` suggests "
        "which of your own tools hand work on.",
        warnings=[*view.caveats(), *view.findings("baton_loss_rate")],
        charts=[
            charts.intervals(
                "Hand-offs that lost context",
                drawn,
                "Share lost",
                ".0%",
                f"{_worst(_MOST_DRAWN, edges)}." if edges[_MOST_DRAWN:] else "",
            )
        ],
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
                _worst(_MOST_LISTED, edges) if edges[_MOST_LISTED:] else "Every route",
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
                    for row in edges[:_MOST_LISTED]
                ],
                note=_left_out(edges[_MOST_LISTED:]),
                is_folded=True,
            ),
        ],
    )


def _worst(shown: int, routes: list[Row]) -> str:
    return f"The {shown} worst of {number(len(routes))} routes"


def _left_out(routes: list[Row]) -> str:
    if not routes:
        return ""
    broken = sum(bool(row["misses_target"]) for row in routes)
    return (
        f"Left out: {number(len(routes))}, of which {number(broken)} clearly miss the target. "
        "`baton show kpi_handoff_edges --format csv` lists them all."
    )


def _how_lost(row: Row) -> str:
    ways = (("omitted", "left out"), ("altered", "changed"))
    counts = [f"{number(row[column])} {way}" for column, way in ways if row[column]]
    return f"{' and '.join(counts)}, of {number(row['checked'])}{_doubts(row)}"


def _doubts(row: Row) -> str:
    return f", and {number(row['in_doubt'])} in doubt" if row["in_doubt"] else ""


def _edge(row: Row) -> str:
    return f"{words(row['sender'])} → {words(row['receiver'])}"
