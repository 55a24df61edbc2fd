"""This release against the others."""

from baton.outputs.report.blocks import Section, Table, badge
from baton.outputs.report.sections.scorecard import scorecard
from baton.outputs.report.view import View, count
from baton.outputs.rows import Row


def section(view: View) -> Section:
    compared = view.own("kpi_comparisons", "baseline, verdict desc, kpi", "difference is not null")
    clear = [row for row in compared if row["verdict"] != "unclear"]
    unclear = [row for row in compared if row["verdict"] == "unclear"]
    unlike = [
        f"{row['title']}, against {row['baseline']}: {row['warning']}."
        for row in compared
        if row["warning"]
    ]
    return Section(
        "releases",
        "Release against release",
        "A release is one version of the agents. A change is called better or worse only if "
        "chance is an unlikely cause, allowing for the number of measures compared.",
        needs="Load traces. Those of a second release add the comparison.",
        warnings=[*unlike, *view.caveats(), *view.findings("comparisons")],
        tables=[
            _comparison(view, "What clearly changed", clear),
            _comparison(view, "No clear change", unclear, is_folded=bool(clear)),
            scorecard(view, "Every measure of this release", list(view.scores.values()), True),
            Table(
                "A better model in a worse workflow",
                ["Benchmark", "Its score changed by", "Yet this got worse", "Against"],
                [
                    [
                        row["benchmark"],
                        f"{row['score_difference']:+.3g}",
                        view.term(row["kpi"]),
                        row["baseline"],
                    ]
                    for row in view.own(
                        "kpi_benchmarks", "benchmark, kpi", "is_better_model_worse_workflow"
                    )
                ],
            ),
        ],
    )


def _comparison(view: View, title: str, rows: list[Row], is_folded: bool = False) -> Table:
    clusters = "Scenarios" if view.subject["setting"] == "simulation" else "Episodes"
    return Table(
        title,
        ["Measure", "Before", "Now", "Change", clusters, "Verdict"],
        [
            [
                view.term(row["kpi"]),
                f"{_level(view, row, 'baseline_value')} in {row['baseline']}",
                _level(view, row, "value"),
                view.change(row),
                count(row["clusters"]),
                badge(row["verdict"]),
            ]
            for row in rows
        ],
        is_folded=is_folded,
    )


def _level(view: View, row: Row, column: str) -> str:
    level = view.writer(row["unit"])(row[column])
    return f"{level} of those decided" if row["leads_with_range"] else level
