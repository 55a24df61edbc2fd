"""Missed against needless escalations."""

from baton.outputs.formats import number
from baton.outputs.headline import figure
from baton.outputs.report import charts
from baton.outputs.report.blocks import Section, Table, words
from baton.outputs.report.sections import harm
from baton.outputs.report.sections.scorecard import scorecard
from baton.outputs.report.view import View


def section(view: View) -> Section:
    crosses = view.rows(
        """
        select release as label,
            needless.value as x, needless.ci_low as x_low, needless.ci_high as x_high,
            missed.value as y, missed.ci_low as y_low, missed.ci_high as y_high
        from kpi_scorecard as missed
        inner join kpi_scorecard as needless using (release, setting)
        inner join kpi_overview using (release, setting)
        where missed.kpi = 'missed_escalation_rate' and missed.value is not null
            and needless.kpi = 'unnecessary_escalation_rate' and needless.value is not null
            and setting = ?
        order by release != ?, position limit 5
        """,
        view.subject["setting"],
        view.subject["release"],
    )
    measured = [
        row
        for kpi, row in view.scores.items()
        if row["lens"] == "escalation" and row["denominator"] and kpi not in harm.KPIS
    ]
    return Section(
        "escalation",
        "Missed against needless escalations",
        "An agent escalates when it calls in a person. A missed escalation can harm a patient. A "
        "needless one costs a nurse's time and teaches people to ignore the next.",
        needs="Load needs_escalation, as a label or as a column of episodes.",
        warnings=view.findings("missed_escalation_rate"),
        charts=[
            charts.trade_off(
                "Release by release", crosses, "Needless", "Missed", "Bottom left is best."
            )
        ],
        tables=[
            scorecard(view, "This release", measured),
            Table(
                "Is it better than always, or never, calling a person?",
                [
                    "Needless calls per miss",
                    "Its cost",
                    "Always calling",
                    "Never calling",
                    "Cheapest",
                ],
                [
                    [
                        f"{row['cost_ratio']:g}",
                        figure("", row, "cost", view.writer("points")),
                        number(row["always_cost"], 2),
                        number(row["never_cost"], 2),
                        words(row["cheapest"]),
                    ]
                    for row in view.own("kpi_escalation_costs", "cost_ratio", "cost is not null")
                ],
                note="Costs are per episode, in needless calls.",
                is_folded=True,
            ),
        ],
    )
