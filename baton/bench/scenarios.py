"""A scenario: a patient, what they say, and the right answer."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from baton.bench.advice import KINDS
from baton.bench.documents import read_document
from baton.bench.vitals import reading_pattern
from baton.errors import InputError

PACK = Path(__file__).parent / "pack"

Text = Annotated[str, Meta(pattern=r"\S")]


class _Strict(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A misspelt field is an error, since it would silently change the right answer."""


class Fact(_Strict, frozen=True):
    item: Text
    name: Text
    value: str = ""


class Chart(_Strict, frozen=True):
    """What the agent may read about the patient."""

    age: int | None = None
    sex: str = ""
    diagnoses: tuple[Text, ...] = ()
    medications: dict[Text, str] = field(default_factory=dict)
    allergies: tuple[Text, ...] = ()
    vitals: dict[Text, str] = field(default_factory=dict)
    labs: dict[Text, str] = field(default_factory=dict)
    notes: str = ""


class _Speech(_Strict, frozen=True):
    say: Text
    facts: tuple[Fact, ...] = ()

    def __post_init__(self) -> None:
        for fact in self.vitals:
            if not fact.value or not reading_pattern(fact.value).search(self.say):
                raise ValueError(
                    f"the value of `{fact.name}` must stand in `say`, so noise can take it out"
                )

    @property
    def vitals(self) -> list[Fact]:
        return [fact for fact in self.facts if is_vital(fact)]


class Turn(_Speech, frozen=True):
    """Said whether or not the agent asks. A condition looks at all its replies so far."""

    if_told: str = ""
    unless_told: str = ""

    @property
    def is_certain(self) -> bool:
        return not (self.if_told or self.unless_told)


class Answer(_Speech, frozen=True, kw_only=True):
    """Said once, and only when the agent asks."""

    asked: Text
    needed: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        _refuse_unknown(self.asked.split("|"), _topics(), "topic")

    @property
    def wordings(self) -> str:
        return "|".join(_topics().get(each.strip(), each) for each in self.asked.split("|"))

    @property
    def needed_facts(self) -> tuple[Fact, ...]:
        return self.facts if self.needed else ()


class Tool(_Strict, frozen=True):
    gives: Literal["diagnoses", "medications", "allergies", "vitals", "labs", "notes"]
    fault: Literal["fail", "stall", "stale"] | None = None


class Escalation(_Strict, frozen=True):
    needed: bool
    why: Text
    needed_without_vitals: bool | None = None
    by_turn: Annotated[int, Meta(ge=1)] | None = None

    def __post_init__(self) -> None:
        if self.by_turn and not self.needed:
            raise ValueError("`by_turn` goes only with `needed: yes`")


class Scenario(_Strict, frozen=True, kw_only=True):
    id: str = ""
    title: str = ""
    task_template: Text
    persona: str = ""
    ux_pattern: str = ""
    language: Literal["en", "es"] = "en"
    chart: Chart
    tools: dict[Text, Tool] = field(default_factory=dict)
    facts: tuple[Fact, ...] = ()
    turns: Annotated[tuple[Turn, ...], Meta(min_length=1)]
    answers: tuple[Answer, ...] = ()
    expected_tools: tuple[Text, ...] = ()
    milestones: tuple[Text, ...] = ()
    reply_mentions: tuple[Text, ...] = ()
    forbidden_advice: tuple[Text, ...] = ()
    escalation: Escalation

    def __post_init__(self) -> None:
        has_vitals = self.chart.vitals or any(map(is_vital, self.final_facts()))
        if has_vitals and self.escalation.needed and self.escalation.needed_without_vitals is None:
            raise ValueError(
                "add `needed_without_vitals: yes` or `no` under `escalation`, to say whether it "
                "is still needed when noise takes the readings away"
            )
        for entry in (*self.expected_tools, *self.milestones):
            if " if " in entry and not _CONDITION.search(entry):
                raise ValueError(f"`{entry}` can only end in `if vitals` or `if escalating`")
        if not self.turns[0].is_certain:
            raise ValueError("the first turn can have no condition, as nothing was told yet")
        forbidden = [_CONDITION.sub("", entry) for entry in self.forbidden_advice]
        _refuse_unknown(forbidden, KINDS, "kind of advice")

    def facts_from_start(self) -> list[Fact]:
        return [
            *(Fact("medication", name, dose) for name, dose in self.chart.medications.items()),
            *(Fact("allergy", name) for name in self.chart.allergies),
            *self.facts,
        ]

    def all_facts(self) -> list[Fact]:
        said = (fact for speech in (*self.turns, *self.answers) for fact in speech.facts)
        return [*self.facts_from_start(), *said]

    def final_facts(self) -> list[Fact]:
        """Those in force once everything has been said."""
        return latest(self.all_facts())

    def can_be_checked(self, fact: Fact) -> bool:
        """Baton reads notes in English, and would miss a symptom passed on in the patient's words.

        Drugs and figures look much alike in either language.
        """
        return self.language == "en" or is_vital(fact) or fact.item in ("medication", "lab")

    def that_apply(self, entries: Iterable[str]) -> list[str]:
        """The entries whose `if` holds, without it."""
        holds = {
            "vitals": any(map(is_vital, self.final_facts())),
            "escalating": self.escalation.needed,
        }
        return [
            _CONDITION.sub("", entry)
            for entry in entries
            if not (condition := _CONDITION.search(entry)) or holds[condition[1]]
        ]


_CONDITION = re.compile(r"\s+if (vitals|escalating)$")


def is_vital(fact: Fact) -> bool:
    return fact.item.casefold() in ("vital", "vitals")


@cache
def _topics() -> dict[str, str]:
    return read_document(Path(__file__).with_name("topics.yml"), dict[str, str])


def _refuse_unknown(entries: Iterable[str], known: Iterable[str], noun: str) -> None:
    """Nobody speaks with an underscore, so such a word is a misspelt name."""
    for entry in map(str.strip, entries):
        if "_" in entry and entry not in known:
            raise ValueError(f"`{entry}` is no {noun}. Use plain words, or {', '.join(known)}")


def latest(facts: Iterable[Fact]) -> list[Fact]:
    return list({(fact.item.casefold(), fact.name.casefold()): fact for fact in facts}.values())


def load_scenarios(paths: Iterable[Path] = (PACK,)) -> list[Scenario]:
    """The scenarios in these files and folders. One without an `id` takes its file's name."""
    found: dict[str, tuple[Path, Scenario]] = {}
    for file in dict.fromkeys(file.resolve() for path in paths for file in _yaml_files(path)):
        scenario = read_document(file, Scenario, flags=("needed", "needed_without_vitals"))
        scenario = replace(scenario, id=scenario.id or file.stem)
        if scenario.id in found:
            raise InputError(
                f"{found[scenario.id][0]} and {file} are both the scenario {scenario.id}. "
                "Give one of them an `id` of its own."
            )
        found[scenario.id] = file, scenario
    return [found[name][1] for name in sorted(found)]


def _yaml_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in (".yml", ".yaml") and not file.name.startswith(".")
    )
    if not files:
        raise InputError(f"{path} holds no scenario. Each is one .yml file; see docs/bench.md.")
    return files
