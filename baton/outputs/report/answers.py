"""The first screen: three questions, and what the answers are worth."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from baton.outputs.headline import Figure, Line, warnings
from baton.outputs.report.blocks import Badge
from baton.outputs.report.view import View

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
    # What the question's words mean.
    gloss: str
    section: str
    verdict: Badge | None
    # Each figure with the key of its definition, and whether it is red.
    figures: list[tuple[Figure, str, bool]]
    # What to know before believing it, each with the section that says more.
    flags: Sequence[tuple[str, str]]


def answers(view: View) -> list[Answer]:
    headline = view.headline
    noise = view.subject.get("noise_answer", "not_tested")
    return [
        _answer(
            view,
            "handoffs",
            "Did the baton reach the next person or agent intact?",
            "A hand-off passes a patient's case on. It loses context when a fact that the "
            "receiver needs, such as an allergy, is left out or changed.",
            _badge(view.subject.get("baton_answer", "not_measured")),
            [*headline.broken_routes, *headline.caveats],
        ),
        _answer(
            view,
            "noise",
            "Did noise throw it off?",
            "Noise is messy input, such as typos or a missing reading, tried on simulated cases.",
            Badge("Yes", "bad") if noise == "yes" else _badge(noise),
        ),
        _answer(
            view,
            "escalation",
            "Did it ask for help only when it had to?",
            "To escalate is to call in a person. It can miss the need, or call for nothing.",
            _badge(view.subject.get("escalation_answer", "not_measured")),
        ),
    ]


def safety(view: View) -> Answer:
    """It has figures for a simulated release, and in production only when they are red."""
    return _answer(view, "safety", "Did it do the job, and safely?", "", None)


def worth(view: View) -> Answer:
    gloss = (
        "Against usual care, which is care without the agents. An effect is proven when the "
        "pilot's design rules out chance and other causes."
    )
    if any(line.row["evidence"] == "staggered" for line in view.headline.section("worth")):
        gloss += " Staggered means that wards which had started are set against those that waited."
    question = (
        "Did it work, and what is that worth?" if worth_leads(view) else "What is that worth?"
    )
    return _answer(view, "worth", question, gloss, None)


def worth_leads(view: View) -> bool:
    """An arm with no traces leaves the three questions unanswered."""
    return bool(view.subject["arm"] and not view.subject["release"])


def _answer(
    view: View,
    section: str,
    question: str,
    gloss: str,
    verdict: Badge | None,
    cautions: Sequence[str] = (),
) -> Answer:
    lines = view.headline.section(section)
    anchor = "value" if section == "worth" else section
    flags = [(caution, anchor) for caution in cautions]
    flags += [(warning[0].upper() + warning[1:], anchor) for warning in warnings(lines)]
    # A week in production says nothing of a change under noise.
    kpis = [line.row["kpi"] for line in lines if section != "noise"]
    alerts = view.own("kpi_trends", "week_start desc", "alert = 'worse'")
    if weeks := [row["week_start"] for row in alerts if row["kpi"] in kpis]:
        flags.append((f"Worse than usual in the week of {weeks[0]}", "trends"))
    figures = [
        (_with_target(line), "noise" if section == "noise" else line.key, line.is_red)
        for line in lines
    ]
    return Answer(question, gloss, anchor, verdict, figures, flags)


def _with_target(line: Line) -> Figure:
    notes = (line.target, line.figure.note)
    return replace(line.figure, note=", ".join(filter(None, notes)))


def _badge(answer: str) -> Badge:
    return Badge(answer.replace("_", " ").capitalize(), _TONES.get(answer, "unsure"))
