"""What noise changes, and whether success repeats."""

from baton.outputs.formats import percent
from baton.outputs.headline import figure
from baton.outputs.report import charts
from baton.outputs.report.blocks import Section, Table, badge, words
from baton.outputs.report.view import View, count

_KPIS = ["task_success_rate", "baton_loss_rate", "missed_escalation_rate"]


def section(view: View) -> Section:
    rows = view.rows(
        "select * from kpi_noise where release = ? and list_contains(?, kpi) order by kpi, noise",
        view.subject["release"],
        _KPIS,
    )
    reliability = view.rows(
        "select * from kpi_reliability where release = ? order by k", view.subject["release"]
    )
    return Section(
        "noise",
        "Under noise",
        "The same simulated patients, once with clean input and once with typos, missing "
        "readings, conflicting medications or an interruption. A scenario is the script of "
        "one such patient.",
        needs="Run the scenarios with `baton simulate`, or load simulated episodes that have a "
        "scenario_id and a noise.",
        warnings=view.caveats("simulation") if rows else [],
        charts=[
            charts.intervals(
                view.term(kpi).text,
                [
                    charts.dot(words(row["noise"]), row, "difference")
                    for row in rows
                    if row["kpi"] == kpi
                ],
                "Change from clean input",
                "+.0%",
            )
            for kpi in _KPIS[:2]
            if kpi in view.catalog
        ],
        tables=[
            Table(
                "Every change",
                ["Measure", "Noise", "Change", "Scenarios", "Verdict"],
                [
                    [
                        view.term(row["kpi"]),
                        words(row["noise"]),
                        view.change(row),
                        count(row["scenarios"] or 0),
                        badge(row["verdict"]),
                    ]
                    for row in rows
                ],
                is_folded=True,
            ),
            Table(
                "Does it succeed every time?",
                ["Clean runs in a row", "All of them succeed", "Scenarios"],
                [
                    [count(row["k"]), figure("", row, "pass_k", percent), count(row["scenarios"])]
                    for row in reliability[:8]
                ],
                is_folded=True,
            ),
        ],
    )
