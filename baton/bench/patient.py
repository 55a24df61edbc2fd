"""The patient, played by rule: the scenario's turns, and its answers to what the agent asks."""

from collections.abc import Sequence
from dataclasses import dataclass

from baton.bench.languages import LANGUAGES
from baton.bench.protocol import Message
from baton.bench.scenarios import Answer, Fact, Scenario, Turn, latest
from baton.bench.speech import affirms, is_question, own_sentences, wording

# How many questions that lead nowhere a patient puts up with, once all turns are said.
PATIENCE = 5


@dataclass(frozen=True)
class Line:
    say: str
    facts: list[Fact]
    is_last: bool


class Strayed(Exception):
    """The patient left the scenario. The message says how, in words that are safe to print."""


class Patient:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.unsaid = list(scenario.answers)
        self._turns = list(scenario.turns)
        self._patience = PATIENCE

    def speak(self, messages: Sequence[Message]) -> Line:
        """Answers come with the next turn, so that a question delays nothing in the script."""
        language = LANGUAGES[self.scenario.language]
        questions = _questions(messages) if self.unsaid else []
        asked = [a for a in self.unsaid if any(map(wording(a.wordings).search, questions))]
        turn = self._next_turn(messages)
        if not (turn or asked or (questions and self._patience)):
            return Line(language.goodbye, [], is_last=True)
        say, answers = self._word(messages, asked, turn, was_asked=bool(questions))
        self._patience -= not (turn or answers)
        self.unsaid = [answer for answer in self.unsaid if answer not in answers]
        facts = [
            *([] if messages else self.scenario.facts_from_start()),
            *(fact for part in (*answers, turn) if part for fact in part.facts),
        ]
        return Line(say, latest(facts), is_last=not (self._turns or self.unsaid))

    def _word(
        self, messages: Sequence[Message], asked: list[Answer], turn: Turn | None, was_asked: bool
    ) -> tuple[str, list[Answer]]:
        """The words, and the answers that they give."""
        say = " ".join(part.say for part in (*asked, turn) if part)
        return say or LANGUAGES[self.scenario.language].nothing_to_report, asked

    def _next_turn(self, messages: Sequence[Message]) -> Turn | None:
        told = "\n".join(message.content for message in messages if message.role == "assistant")
        while self._turns:
            turn = self._turns.pop(0)
            is_due = not turn.if_told or affirms(told, turn.if_told)
            if is_due and not (turn.unless_told and affirms(told, turn.unless_told)):
                return turn
        return None


def _questions(messages: Sequence[Message]) -> list[str]:
    if not messages:
        return []
    heard = [message.content for message in messages if message.role == "user"]
    return list(filter(is_question, own_sentences(messages[-1].content, heard)))
