"""The first screen: three questions, and what the answers are worth."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from baton.outputs.formats import UNKNOWN, number
from baton.outputs.headline import Figure, effect
from baton.outputs.report.blocks import Badge, words
from baton.outputs.report.view import View, basis

# The answers are columns of kpi_overview. These are their colours.
_TONES = {
    "yes": "good",
    "not_often_enough": "bad",
    "not_on_every_route": "bad",
    "it_misses_too_many": "bad",
    "it_asks_too_often": "bad",
    "not_measured": "none",
    "not_tested": "none",
}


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
    cautions = [*view.headline.broken_routes, *view.headline.caveats]
    figures = [
        replace(loss, note=_joined(_target(view, kpis[0]), loss.note)),
        _score(view, kpis[1]),
    ]
    return Answer(
        "Did the baton reach the next person or agent intact?",
        "handoffs",
        _badge(view.subject.get("baton_answer", "not_measured")),
        list(zip(figures, kpis, strict=True)),
        [*((caution, "handoffs") for caution in cautions), *_flags(view, kpis)],
    )


def _escalation(view: View) -> Answer:
    kpis = ("missed_escalation_rate", "unnecessary_escalation_rate")
    return Answer(
        "Did it ask for help when it had to, and only then?",
        "escalation",
        _badge(view.subject.get("escalation_answer", "not_measured")),
        [(_score(view, kpi), kpi) for kpi in kpis],
        _flags(view, kpis),
    )


def _noise(view: View) -> Answer:
    worst = view.rows(
        "select * from kpi_noise where release = ? and harm_rank <= 2 order by harm_rank",
        view.subject["release"],
    )
    figures = [
        replace(
            view.change(row),
            label=f"{row['title']}, under {words(row['noise'])}",
            basis=f"{number(row['scenarios'])} simulated scenarios",
            note="" if row["verdict"] != "unclear" else "may be chance",
        )
        for row in worst
    ]
    needs = "needs the same scenarios run clean and under noise; `baton simulate` runs them"
    shown = figures or [Figure("Change under noise", UNKNOWN, note=needs)]
    answer = view.subject.get("noise_answer", "not_tested")
    verdict = Badge("Yes", "bad") if answer == "yes" else _badge(answer)
    return Answer("Did noise throw it off?", "noise", verdict, [(one, "noise") for one in shown])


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


def _badge(answer: str) -> Badge:
    return Badge(answer.replace("_", " ").capitalize(), _TONES.get(answer, "unsure"))


def _flags(view: View, kpis: tuple[str, ...]) -> list[tuple[str, str]]:
    flags = [("Weakened by a fault in the data", "quality")] if view.findings(*kpis) else []
    alerts = view.own("kpi_trends", "week_start desc", "alert = 'worse'")
    if weeks := [row["week_start"] for row in alerts if row["kpi"] in kpis]:
        flags.append((f"Alert in the week of {weeks[0]}", "trends"))
    return flags


def _joined(*notes: str) -> str:
    return ", ".join(filter(None, notes))
