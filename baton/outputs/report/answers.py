"""The first screen: three questions, and what the answers are worth."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from baton.outputs.formats import UNKNOWN, number
from baton.outputs.headline import Figure, effect
from baton.outputs.report.blocks import Badge, words
from baton.outputs.report.view import View, basis
from baton.outputs.rows import Row

NOISE_KPIS = ("task_success_rate", "baton_loss_rate", "missed_escalation_rate")


@dataclass(frozen=True)
class Answer:
    question: str
    section: str
    verdict: Badge
    # Each figure with the key of its definition.
    figures: list[tuple[Figure, str]]
    # What to know before believing it, each with the section that says more.
    flags: Sequence[tuple[str, str]] = ()


def answers(view: View) -> list[Answer]:
    return [_baton(view), _noise(view), _escalation(view)]


def worth(view: View) -> list[tuple[Figure, str]]:
    headline = view.headline
    minutes = view.rows("select * from kpi_minutes_saved where arm = ?", view.subject["arm"])
    pyjama = effect(
        "Of those, in pyjama time",
        minutes[0] if minutes else {"reason": headline.minutes.note},
        "after_hours_minutes_saved",
        "after_hours_",
    )
    return [
        (headline.minutes, "minutes_saved"),
        (pyjama, "pyjama_time"),
        (headline.readmissions, "readmissions"),
        (headline.forecast, "forecast"),
        *((figure, "proven") for figure in headline.proven),
    ]


def _baton(view: View) -> Answer:
    kpis = ("baton_loss_rate", "closed_without_second_call_rate")
    loss = view.headline.baton_loss
    figures = [
        replace(loss, note=_joined(_target(view, kpis[0]), loss.note)),
        _score(view, kpis[1]),
    ]
    return Answer(
        "Did the baton reach the next person or agent intact?",
        "handoffs",
        _verdict(view, kpis[:1], "Yes", "Not often enough"),
        list(zip(figures, kpis, strict=True)),
        _flags(view, kpis),
    )


def _escalation(view: View) -> Answer:
    kpis = ("missed_escalation_rate", "unnecessary_escalation_rate")
    misses = view.scores.get(kpis[0], {}).get("status") == "red"
    return Answer(
        "Did it ask for help when it had to, and only then?",
        "escalation",
        _verdict(view, kpis, "Yes", "It misses too many" if misses else "It asks too often"),
        [(_score(view, kpi), kpi) for kpi in kpis],
        _flags(view, kpis),
    )


def _noise(view: View) -> Answer:
    rows = [row for row in noise_rows(view) if row["difference"] is not None]
    if not rows:
        needs = "needs the same scenarios run clean and under noise; `baton simulate` runs them"
        shown = [(Figure("Change under noise", UNKNOWN, note=needs), "noise")]
        return Answer("Did noise throw it off?", "noise", Badge("Not tested", "none"), shown)

    def harm(row: Row) -> tuple[bool, float]:
        sign = -1 if view.catalog[row["kpi"]]["good_direction"] == "up" else 1
        return row["verdict"] == "worse", sign * row["difference"]

    figures = [
        (
            replace(
                view.change(row),
                label=f"{row['title']}, under {words(row['noise'])}",
                basis=f"{number(row['scenarios'])} simulated scenarios",
                note="" if row["verdict"] != "unclear" else "may be chance",
            ),
            "noise",
        )
        for row in sorted(rows, key=harm, reverse=True)[:2]
    ]
    worst = max(rows, key=harm)
    if worst["verdict"] == "worse":
        verdict = Badge("Yes", "bad")
    elif harm(worst)[1] > 0 and (worst["ci_low"] or 0) * (worst["ci_high"] or 0) > 0:
        verdict = Badge("Possibly", "unsure")
    else:
        verdict = Badge("No clear harm", "unsure")
    return Answer("Did noise throw it off?", "noise", verdict, figures)


def noise_rows(view: View) -> list[Row]:
    return view.rows(
        "select * from kpi_noise where release = ? and list_contains(?, kpi) order by kpi, noise",
        view.subject["release"],
        list(NOISE_KPIS),
    )


def _score(view: View, kpi: str) -> Figure:
    if (row := view.scores.get(kpi)) is None:
        return Figure(view.catalog.get(kpi, {}).get("title", kpi), UNKNOWN, note="needs traces")
    shown = view.score(row)
    return replace(shown, basis=basis(row), note=_joined(_target(view, kpi), shown.note))


def _target(view: View, kpi: str) -> str:
    row = view.scores.get(kpi)
    if not row or row["target"] is None or row["value"] is None:
        return ""
    side = "at least" if row["good_direction"] == "up" else "at most"
    return f"target {side} {view.target(row)}"


def _verdict(view: View, kpis: tuple[str, ...], yes: str, no: str) -> Badge:
    rows = [view.scores.get(kpi, {}) for kpi in kpis]
    statuses = {row.get("status") for row in rows}
    if all(row.get("value") is None for row in rows):
        return Badge("Not measured", "none")
    if "red" in statuses:
        return Badge(no, "bad")
    return Badge(yes, "good") if statuses == {"green"} else Badge("Too soon to say", "unsure")


def _flags(view: View, kpis: tuple[str, ...]) -> list[tuple[str, str]]:
    flags = [("Weakened by a fault in the data", "quality")] if view.findings(*kpis) else []
    alerts = view.own("kpi_trends", "week_start desc", "alert = 'worse'")
    if weeks := [row["week_start"] for row in alerts if row["kpi"] in kpis]:
        flags.append((f"Alert in the week of {weeks[0]}", "trends"))
    return flags


def _joined(*notes: str) -> str:
    return ", ".join(filter(None, notes))
