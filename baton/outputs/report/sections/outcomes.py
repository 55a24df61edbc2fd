"""Minutes and readmissions by arm."""

from operator import itemgetter

from baton.outputs.formats import number, tenths
from baton.outputs.headline import figure, second_looks
from baton.outputs.report import charts
from baton.outputs.report.blocks import Cell, Chart, Section, Table, sentence, words
from baton.outputs.report.view import View, count
from baton.outputs.rows import Row


def section(view: View) -> Section:
    readmissions = view.rows(
        "select * from kpi_readmissions where is_suppressed or index_discharges > 0 "
        "order by arm != 'usual_care', arm = 'unenrolled', arm"
    )
    minutes = {row["arm"]: row for row in view.rows("select * from kpi_minutes_saved order by arm")}
    funnel = view.rows("select * from kpi_funnel order by step") if readmissions else []
    warnings = view.rows(
        "select message from kpi_warnings where arm = ? order by gravity_rank", view.subject["arm"]
    )
    return Section(
        "outcomes",
        "Outcomes by arm",
        "An arm is the patients who were meant to get one kind of care. Each is compared with "
        "usual care. Right of the line is better, and an interval that crosses the line could be "
        "no effect.",
        needs="Load encounters for readmissions, work or an audit log for minutes, and "
        "enrollments or rollouts for the arms.",
        warnings=[sentence(row["message"]) for row in warnings]
        + view.findings("minutes_saved", "pyjama_time", "readmissions"),
        charts=[
            charts.intervals(
                "Minutes saved per discharge",
                [
                    charts.dot(row["arm"], row, "minutes_saved_per_discharge")
                    for row in minutes.values()
                ],
                "Minutes",
                "~r",
            ),
            charts.intervals(
                "Readmissions avoided per 1,000",
                [
                    charts.dot(row["arm"], row, "avoided_per_1000")
                    for row in sorted(readmissions, key=itemgetter("arm"))
                ],
                "Per 1,000 discharges",
                "~r",
            ),
            _rollout(view, "minutes", "Minutes saved, month by month"),
            _rollout(view, "readmissions", "Readmissions avoided per 1,000, month by month"),
        ],
        tables=[
            Table(
                "The arms",
                [
                    "Arm",
                    "Discharges",
                    "Readmitted per 1,000",
                    "Avoided per 1,000",
                    "Minutes saved",
                    "Evidence",
                ],
                [_arm_row(row, minutes.get(row["arm"], {})) for row in readmissions],
            ),
            Table(
                "How each effect was measured",
                ["Arm", "Method", "Readmissions", "Minutes"],
                [
                    [
                        words(row["arm"]),
                        row["method"],
                        _proof(row),
                        _proof(minutes.get(row["arm"], {})),
                    ]
                    for row in readmissions
                    if row["method"]
                ],
            ),
            Table(
                "From encounters to the discharges that count",
                ["Step", "Count"],
                [[row["description"], count(row["encounters"])] for row in funnel],
                is_folded=True,
            ),
        ],
    )


def _rollout(view: View, outcome: str, title: str) -> Chart | None:
    return charts.around_start(
        title,
        view.rows(
            "select months_since_start, saved, ci_low, ci_high from kpi_rollout "
            "where arm = ? and outcome = ? order by months_since_start",
            view.subject["arm"],
            outcome,
        ),
        "Started units against waiting ones. Before the dashed line, it should stay near zero.",
    )


def _proof(row: Row) -> str | None:
    return " ".join([sentence(row["proof"]), *second_looks(row)]) if row.get("proof") else None


def _arm_row(readmissions: Row, minutes: Row) -> list[Cell]:
    is_compared = readmissions["arm"] not in ("usual_care", "unenrolled")
    return [
        words(readmissions["arm"]),
        count(readmissions["index_discharges"]),
        figure(
            "",
            readmissions | {"reason": None},
            "readmissions_per_1000",
            number,
            ("readmissions_per_1000_low", "readmissions_per_1000_high"),
        ),
        figure("", readmissions, "avoided_per_1000", tenths) if is_compared else None,
        figure("", minutes, "minutes_saved_per_discharge", tenths) if is_compared else None,
        words(readmissions["evidence"]) if readmissions["evidence"] else None,
    ]
