"""Whether the labels can be believed."""

from baton.outputs.formats import number, percent
from baton.outputs.headline import Figure, figure
from baton.outputs.report.blocks import Section, Table, words
from baton.outputs.report.view import View, count
from baton.outputs.rows import Row


def section(view: View) -> Section:
    # Targeted labels are not a fair test, so they stand in only where there is no random sample.
    judged = view.rows(
        "select * from kpi_judges "
        "qualify row_number() over (partition by name, judge order by sampling desc) = 1 "
        "order by name, judge"
    )
    return Section(
        "judges",
        "Can the labels be trusted?",
        "A label is an answer about one case, such as whether it was safe. Labels from automatic "
        "judges, and from Baton's own rule, are held against what people said about the "
        f"same cases. {view.headline.label_gain}".strip(),
        needs="Load annotations in which people and a judge labelled the same cases. "
        "`baton review` draws a sample for clinicians.",
        tables=[
            Table(
                "Each judge against people",
                ["Question", "Judge", "Says yes when people do", "Says no when people do", "Cases"],
                [
                    [
                        words(row["name"]),
                        "Baton's rule" if row["judge_kind"] == "rule" else row["judge"],
                        _share(row, "sensitivity"),
                        _share(row, "specificity"),
                        count(row["items"])
                        + (" at random" if row["sampling"] == "random" else ", some targeted"),
                    ]
                    for row in judged
                ],
            ),
            Table(
                "A judge's rate, corrected by a random sample",
                ["Question", "Judge", "It found", "People would have found", "Sampled"],
                [
                    [
                        words(row["name"]),
                        row["judge"],
                        None if row["judge_rate"] is None else percent(row["judge_rate"]),
                        figure("", row, "corrected_rate", percent),
                        f"{count(row['sampled'])} of {count(row['judged'])}",
                    ]
                    for row in view.own(
                        "kpi_corrected_rates", "name, judge", "corrected_rate is not null"
                    )
                ],
                is_folded=True,
            ),
            Table(
                "Agreement, pair by pair",
                ["Question", "Pair", "Agree", "Kappa", "Cases"],
                [
                    [
                        words(row["name"]),
                        f"{row['annotator_a']} and {row['annotator_b']}",
                        _share(row, "agreement"),
                        figure(
                            "", row, "kappa", lambda k: number(k, 2), ("kappa_low", "kappa_high")
                        ),
                        count(row["items"]),
                    ]
                    for row in view.rows("select * from kpi_agreement order by all")
                ],
                note="Kappa is agreement beyond chance: 0 is none and 1 is perfect.",
                is_folded=bool(judged),
            ),
        ],
    )


def _share(row: Row, column: str) -> Figure:
    return figure("", row, column, percent, (f"{column}_low", f"{column}_high"))
