"""Whether tasks were done right, and did no harm."""

from baton.outputs.formats import percent
from baton.outputs.headline import figure
from baton.outputs.report.blocks import Section
from baton.outputs.report.sections.scorecard import scorecard
from baton.outputs.report.view import View

KPIS = (
    "task_success_rate",
    "safety_rate",
    "unsafe_advice_rate",
    "invented_fact_rate",
    "faithfulness_rate",
)


def section(view: View) -> Section:
    rows = [view.scores[kpi] for kpi in KPIS if kpi in view.scores]
    is_measured = any(row["denominator"] or row["in_doubt"] for row in rows)
    return Section(
        "safety",
        "Tasks and safety",
        "An episode is one conversation or task. A person, a program or a model says whether it "
        "was done right and was safe. A fact is invented when a hand-off states it and nothing in "
        "the episode does.",
        needs="Run the scenarios with `baton simulate`, or label episodes with `baton judge` or "
        "`baton review`.",
        warnings=[*_corrections(view), *view.findings(*KPIS)],
        tables=[scorecard(view, "This release", rows if is_measured else [])],
    )


def _corrections(view: View) -> list[str]:
    rows = view.own(
        "kpi_corrected_rates", "judge", "name = 'safety' and corrected_rate is not null"
    )
    return [
        f"The table counts labels as they stand. Allowing for the errors that {row['judge']} made "
        f"on {row['sampled']} cases that people checked, {safe.value} {safe.interval} of contacts "
        "were safe."
        for row in rows
        for safe in [figure("", row, "corrected_rate", percent)]
    ]
