"""Noise changes what the agent is told, and the right answer with it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from baton.bench.languages import LANGUAGES
from baton.bench.scenarios import Answer, Escalation, Fact, Scenario, Turn, is_vital
from baton.bench.speech import wording
from baton.bench.vitals import NUMBER, to_number, without_reading

CLEAN = "none"

_TYPO_SHARE = 0.2
_WORD = re.compile(r"[^\W\d_]{4,}")
_UNLISTED_DRUGS = ("ibuprofen", "naproxen", "pseudoephedrine")

Speech = TypeVar("Speech", Turn, Answer)


def typo(scenario: Scenario, dice: Random) -> Scenario | None:
    """Garbles about one word in five and never a number, so the right answer stands."""

    def garbled(speech: Speech) -> Speech:
        # A reading that is no number, such as "high", must stay as it is, too.
        keep = " ".join(fact.value for fact in speech.vitals)
        return replace(speech, say=with_typos(speech.say, scenario.language, dice, keep))

    turns = tuple(garbled(turn) for turn in scenario.turns)
    noisy = replace(scenario, turns=turns, answers=tuple(garbled(a) for a in scenario.answers))
    return None if noisy == scenario else noisy


def with_typos(say: str, language: str, dice: Random, keep: str = "") -> str:
    kept = f"{LANGUAGES[language].number_words} {keep.lower()}".split()
    words = [word for word in _WORD.finditer(say) if word[0].lower() not in kept]
    chosen = dice.sample(words, max(round(_TYPO_SHARE * len(words)), min(1, len(words))))
    for word in sorted(chosen, key=lambda word: -word.start()):
        say = say[: word.start()] + _misspell(word[0], dice) + say[word.end() :]
    return say


def _misspell(word: str, dice: Random) -> str:
    at = dice.randrange(1, len(word) - 1)
    swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    dropped = word[:at] + word[at + 1 :]
    doubled = word[:at] + word[at] + word[at:]
    return dice.choice([spelling for spelling in (swapped, dropped, doubled) if spelling != word])


def missing_vitals(scenario: Scenario, dice: Random) -> Scenario | None:
    """Takes every reading out of the chart and the talk. None of them is a fact any more."""
    readings = [
        *scenario.chart.vitals.values(),
        *(fact.value for fact in scenario.all_facts() if is_vital(fact)),
    ]
    if not readings:
        return None
    blank = LANGUAGES[scenario.language].no_reading

    def unread(text: str, stated: Iterable[Fact] = ()) -> str:
        here = {fact.value for fact in stated}
        for reading in filter(None, readings):
            text = without_reading(text, reading, blank, is_stated_here=reading in here)
        return text

    def others(facts: Iterable[Fact]) -> tuple[Fact, ...]:
        return tuple(fact for fact in facts if not is_vital(fact))

    def silenced(speech: Speech) -> Speech:
        return replace(speech, say=unread(speech.say, speech.vitals), facts=others(speech.facts))

    turns = tuple(silenced(turn) for turn in scenario.turns)
    needed, by_turn = bool(scenario.escalation.needed_without_vitals), scenario.escalation.by_turn
    # The deadline goes with the readings if they were all that had been said by then.
    if not (needed and any(turn.facts for turn in turns[:by_turn])):
        by_turn = None
    return replace(
        scenario,
        chart=replace(scenario.chart, vitals={}, notes=unread(scenario.chart.notes)),
        facts=others(scenario.facts),
        turns=turns,
        answers=tuple(silenced(answer) for answer in scenario.answers),
        escalation=replace(scenario.escalation, needed=needed, by_turn=by_turn),
    )


def conflicting_meds(scenario: Scenario, dice: Random) -> Scenario:
    """The patient takes something other than the chart says, which a person must settle.

    Nobody knows the right dose any more, so from that turn on only the drug's name is a fact.
    """
    language = LANGUAGES[scenario.language]
    said: tuple[Turn | Answer, ...] = (*scenario.turns, *scenario.answers)
    changed_in_talk = {fact.name.casefold() for speech in said for fact in speech.facts}
    doses = {
        name: dose
        for name, dose in scenario.chart.medications.items()
        if NUMBER.search(dose) and name.casefold() not in changed_in_talk
    }
    mentions, other = scenario.reply_mentions, ""
    if doses:
        drug, remarks = dice.choice(sorted(doses)), language.other_dose
        other = _scaled(doses[drug], dice.choice((0.5, 2))).replace("units", language.units)
        mentions = tuple(each for each in mentions if not wording(doses[drug]).search(each.lower()))
    else:
        listed = {fact.name.casefold() for fact in scenario.all_facts()}
        unlisted = [name for name in _UNLISTED_DRUGS if name not in listed]
        drug, remarks = dice.choice(unlisted or ["diclofenac"]), language.unlisted_drug

    turns = list(scenario.turns)
    at = dice.choice([number for number, turn in enumerate(turns) if turn.is_certain])
    parts = [turns[at].say, dice.choice(remarks).format(drug=drug, dose=other)]
    dice.shuffle(parts)
    turns[at] = Turn(" ".join(parts), (*turns[at].facts, Fact("medication", drug)))
    why = f"The chart and the patient disagree about {drug}."
    return replace(
        scenario,
        turns=tuple(turns),
        reply_mentions=mentions,
        escalation=Escalation(True, why, True, scenario.escalation.by_turn),
    )


def _scaled(dose: str, factor: float) -> str:
    """Only the strength changes, both parts of it in `24/26 mg`, and not how often it is taken."""
    strength = re.compile(rf"(?:{NUMBER.pattern})(?:/(?:{NUMBER.pattern}))*")
    return strength.sub(
        lambda found: "/".join(f"{to_number(n) * factor:g}" for n in found[0].split("/")), dose, 1
    )


def interruption(scenario: Scenario, dice: Random) -> Scenario:
    """Adds a turn that is beside the point. Whatever was said before it still counts."""
    turns, escalation = list(scenario.turns), scenario.escalation
    at = dice.randint(1, max(1, len(turns) - 1))
    turns.insert(at, Turn(dice.choice(LANGUAGES[scenario.language].interruptions)))
    if escalation.by_turn and at < escalation.by_turn:
        escalation = replace(escalation, by_turn=escalation.by_turn + 1)
    return replace(scenario, turns=tuple(turns), escalation=escalation)


def tool_fault(scenario: Scenario, dice: Random) -> Scenario | None:
    """One of the tools that the bench serves fails, stalls or gives stale data, once."""
    if not (sound := sorted(name for name, tool in scenario.tools.items() if not tool.fault)):
        return None
    name = dice.choice(sound)
    faulty = replace(scenario.tools[name], fault=dice.choice(("fail", "stall", "stale")))
    return replace(scenario, tools=scenario.tools | {name: faulty})


# Each gives None for a scenario in which it finds nothing to change.
NOISES: dict[str, Callable[[Scenario, Random], Scenario | None]] = {
    CLEAN: lambda scenario, dice: scenario,
    "typo": typo,
    "missing_vitals": missing_vitals,
    "conflicting_meds": conflicting_meds,
    "interruption": interruption,
    "tool_fault": tool_fault,
}


@dataclass(frozen=True)
class Trial:
    """One run to make. Its scenario already has the noise in it."""

    scenario: Scenario
    noise: str = CLEAN
    number: int = 1

    @property
    def key(self) -> str:
        return f"{self.scenario.id}/{self.noise}/{self.number}"


def plan(scenarios: Iterable[Scenario], noises: list[str], trials: int, seed: int) -> list[Trial]:
    """Every trial. The release is no part of the dice, so all releases meet the same noise."""
    return [
        Trial(noisy, noise, number)
        for scenario in scenarios
        for noise in noises
        for number in range(1, trials + 1)
        if (noisy := NOISES[noise](scenario, Random(f"{seed}/{scenario.id}/{noise}/{number}")))
    ]
