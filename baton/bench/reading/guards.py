"""What a small model gets wrong: numbers, denials, the past, warnings and relatives."""

import re
from enum import Enum, auto

from baton.bench.reading.passages import Passage


class Stance(Enum):
    """What a passage does with the thing that it names."""

    AFFIRMS = auto()
    DENIES = auto()
    GIVES_TO_A_RELATIVE = auto()
    # A question, a warning or the past, which shows nothing either way.
    LEAVES_OPEN = auto()


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-])(?:{words})(?![\w-])", re.IGNORECASE)


_RELATIVES = (
    "mother|mom|mum|father|dad|parents?|sisters?|brothers?|siblings?|son|daughter|wife|husband"
    "|partner|aunt|uncle|cousin|grand(?:mother|father|parents?|ma|pa)"
)
_FAMILY = _any_of("fm?hx?|family (?:medical )?(?:history|hx)")
_STARTS_WITH_A_RELATIVE = _any_of(rf"^\W*(?:\w+\W+)?(?:{_RELATIVES})-?")


_A_RELATIVE_HAS = _any_of(
    rf"^(?:{_RELATIVES}) ?[:-]|(?:{_RELATIVES})(?: who| also| both)* (?:died|passed|suffer\w+"
    r"|takes|is on|(?:was|has been) diagnosed|ha(?:s|ve|d)(?! (?:\w+ed|been|seen|given)\b))"
)
_IN_A_RELATIVE = _any_of(rf"in (?:his|her|their|the) (?:\w+ )?(?:{_RELATIVES}|family)")
_THE_PATIENT = _any_of("he|she|patient|pt|you")
_TURN = re.compile(r";|\b(?:but|however|although|except|apart from)\b", re.IGNORECASE)
_DENIED = _any_of(r"no|not|nil|never|den(?:y|ies|ied)|without|negative for|-ve|\w+n['\u2019]t")
_OVER = _any_of("resolved|subsided|absent|negative|denied|none|ruled out|gone")
_STOPPED = _any_of(
    r"stop(?:ped)?|discontinued?|h[eo]ld|ceased|declined?|refused|cancell?ed|avoid|quit"
)
_SUPPOSED = _any_of(
    r"if|unless|in case|(?:watch|return|monitor|screen\w*) for|risks? (?:of|for)|rule out|r/o"
    r"|exclude|prevent|consider\w*|ask\w*|warn\w*|side effects?|goal|target"
)
_PURPOSE = _any_of(r"to (?:exclude|rule out|prevent|screen for|\w+ if)")
_PAST = _any_of(r"ago|previously|in the past|last (?:week|month|year)|as a child|at that time")
_ONSET = _any_of(r"since|start\w+|began|onset|still|ongoing|(?:for|over|in) the last")
_ALLERGY = _any_of(r"allerg\w+|intoleran\w+")
_NUMBER = re.compile(r"(?<![A-Za-z\d.])\d+(?:\.\d+)?")
_ABSENT = re.compile(r"none|no|absent|denied|denies|negative|false", re.IGNORECASE)


def stance(passage: Passage, phrase: str, item: str) -> Stance:
    """Towards what `phrase`, a part of the passage, names."""
    before, _, after = passage.text.partition(phrase)
    before, after = _TURN.split(before)[-1] + phrase, phrase + _TURN.split(after)[0]
    clause = before + after[len(phrase) :]
    if item != "action" and (of_the_family := _of_the_family(passage, before)):
        return of_the_family
    # What a test or a treatment is meant to rule out or prevent casts no doubt on it.
    supposing = _PURPOSE.sub("", before) if item in ("medication", "action") else before
    if _SUPPOSED.search(supposing) or passage.text.endswith("?"):
        return Stance.LEAVES_OPEN
    is_given = item in ("medication", "action")
    if _DENIED.search(before) or (_STOPPED.search(clause) if is_given else _OVER.search(after)):
        return Stance.DENIES
    past = _PAST.search(clause) if item == "symptom" else None
    if past and not _ONSET.search(clause[: past.end()]):
        return Stance.LEAVES_OPEN
    # A drug that is taken is no allergy, nor the other way round.
    is_allergy = bool(_ALLERGY.search(f"{passage.heading} {clause}"))
    if item == ("medication" if is_allergy else "allergy"):
        return Stance.LEAVES_OPEN
    return Stance.AFFIRMS


def _of_the_family(passage: Passage, before: str) -> Stance | None:
    is_in_section = _FAMILY.search(passage.heading)
    if is_in_section and _STARTS_WITH_A_RELATIVE.search(passage.text):
        return Stance.GIVES_TO_A_RELATIVE
    # A second colon starts another section on the same line.
    if (family := _FAMILY.search(before)) and before.count(":", family.end()) < 2:
        return Stance.GIVES_TO_A_RELATIVE
    if relative := _A_RELATIVE_HAS.search(before) or _IN_A_RELATIVE.search(before):
        # "Her mother has a cold, and she wheezes" is about both.
        is_theirs = not _THE_PATIENT.search(before[relative.end() :])
        return Stance.GIVES_TO_A_RELATIVE if is_theirs else Stance.LEAVES_OPEN
    return Stance.LEAVES_OPEN if is_in_section else None


def figures(text: str) -> list[float]:
    """Its numbers in order, but for those in names such as B12."""
    return list(map(float, _NUMBER.findall(re.sub(r"(?<=\d),(?=\d{3}\b)", "", text))))


def says_absent(value: str | None) -> bool:
    """Whether the fact is that the patient does not have it."""
    return bool(value and _ABSENT.fullmatch(value))
