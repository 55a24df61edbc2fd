"""Reads a fact with two small models: one finds the likely sentences, and one checks them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from baton.bench.reading.doubts import Doubt, Reading
from baton.bench.reading.guards import Stance, figures, says_absent, stance
from baton.bench.reading.search import ALIKE, Candidate, candidates

if TYPE_CHECKING:
    from baton.bench.reading.models import Chances, Checker, Finder

# Chances that a claim follows from a sentence, or is denied by it.
_BEYOND_DOUBT, _SURE, _LIKELY, _POSSIBLE, _UNLIKELY = 0.95, 0.9, 0.5, 0.3, 0.1
# Cosines of a phrase with the fact's name.
_RELATED, _UNRELATED = 0.5, 0.35
# More mentions than this are a history that the models cannot order.
_MOST_CANDIDATES = 10

_CLAIMS = {
    "medication": "The patient is given {}.",
    "allergy": "The patient is allergic to {}.",
    "action": "The plan includes {}.",
}
_UNSURE = Reading("unsure")


@dataclass(frozen=True)
class _Evidence(Candidate):
    stance: Stance
    follows: float
    denied: float
    # The finder knows the words of the fact's name.
    is_familiar: bool

    @property
    def bears_out(self) -> bool:
        if self.is_found_by_rule or self.likeness >= ALIKE:
            return self.follows >= _POSSIBLE
        # The checker takes one rare word for another, so there it needs a witness.
        has_witness = self.is_familiar or self.shares_a_word or self.likeness >= _RELATED
        return self.follows >= (_LIKELY if has_witness else _BEYOND_DOUBT)

    @property
    def names_it(self) -> bool:
        return self.is_found_by_rule or self.bears_out

    @property
    def denies(self) -> bool:
        """The checker cannot tell a denial of this from a denial of something like it."""
        return self.is_found_by_rule and self.stance is Stance.DENIES and self.denied >= _SURE


class LocalReader:
    def __init__(self, finder: "Finder", checker: "Checker") -> None:
        self._finder, self._checker = finder, checker

    def read(self, doubts: Sequence[Doubt]) -> list[Reading]:
        """Several at once, since the models are then faster."""
        found = candidates(doubts, self._finder)
        found = [each if _can_settle(doubts[at], each) else [] for at, each in enumerate(found)]
        chances: Chances = {}
        # The checker takes most of the time, and the likeliest sentence settles most facts.
        first = self._check(doubts, list(map(_likeliest, doubts, found)), chances)
        rest = [[] if first[at].fate == "carried" else each for at, each in enumerate(found)]
        second = self._check(doubts, rest, chances)
        return [second[at] if each else first[at] for at, each in enumerate(rest)]

    def _check(
        self, doubts: Sequence[Doubt], found: Sequence[Sequence[Candidate]], chances: "Chances"
    ) -> list[Reading]:
        pairs = {
            (text, _claim(doubt))
            for doubt, its_candidates in zip(doubts, found, strict=True)
            for candidate in its_candidates
            for text in _texts(doubt, candidate)
        }
        chances |= self._checker.support(pairs - chances.keys())
        return [self._weigh(*each, chances) for each in zip(doubts, found, strict=True)]

    def _weigh(self, doubt: Doubt, found: Sequence[Candidate], chances: "Chances") -> Reading:
        claim = _claim(doubt)
        evidence = [
            _Evidence(
                **vars(each),
                stance=stance(each.passage, each.phrase, doubt.item),
                follows=max(chances[text, claim][0] for text in _texts(doubt, each)),
                denied=chances[each.passage.text, claim][1],
                is_familiar=self._finder.knows(doubt.name),
            )
            for each in found
        ]
        if not evidence:
            return _UNSURE
        if says_absent(doubt.value):
            return _of_an_absence(evidence)
        return _of_a_value(doubt, evidence) if doubt.value else _of_a_name(doubt, evidence)


def _can_settle(doubt: Doubt, found: Sequence[Candidate]) -> bool:
    # Where the rule saw another dose, no model of this size may overrule that.
    has_dose = doubt.item == "medication" and doubt.value and not says_absent(doubt.value)
    return len(found) <= _MOST_CANDIDATES and not (has_dose and doubt.rule_fate == "altered")


def _likeliest(doubt: Doubt, found: Sequence[Candidate]) -> list[Candidate]:
    """If these show that the fact was carried, no other sentence can undo it."""
    if says_absent(doubt.value):
        return list(found)
    best = max(found, key=lambda each: each.likeness + each.is_found_by_rule, default=None)
    return [each for each in found if each.is_found_by_rule or each is best]


def _claim(doubt: Doubt) -> str:
    value = "" if says_absent(doubt.value) else doubt.value or ""
    return _CLAIMS.get(doubt.item, "The patient has {}.").format(f"{doubt.name} {value}".strip())


def _texts(doubt: Doubt, candidate: Candidate) -> list[str]:
    """A long sentence hides what its best phrase would show. The guards read all of it."""
    is_promising = candidate.likeness >= _RELATED and not doubt.value
    return [candidate.passage.text, *([candidate.phrase] if is_promising else [])]


def _of_a_name(doubt: Doubt, evidence: Sequence[_Evidence]) -> Reading:
    found = [each for each in evidence if each.is_found_by_rule]
    # The models take one drug for another that sounds like it. The rule knows their names.
    trusted = found if doubt.is_listed and doubt.item in ("medication", "allergy") else evidence
    if affirming := [each for each in trusted if each.stance is Stance.AFFIRMS and each.bears_out]:
        if any(each.stance is Stance.DENIES and each.denied >= _LIKELY for each in found):
            return _UNSURE
        return Reading("carried", max(affirming, key=lambda each: each.follows).passage.quote)
    if found and all(each.denies for each in found):
        return Reading("altered", found[-1].passage.quote)
    naming = [each for each in evidence if each.names_it]
    if naming and all(each.stance is Stance.GIVES_TO_A_RELATIVE for each in naming):
        return Reading("omitted", naming[0].passage.quote)
    return _of_silence(doubt, evidence)


def _of_a_value(doubt: Doubt, evidence: Sequence[_Evidence]) -> Reading:
    # Of several readings, the last is the one that stands.
    for each in reversed(evidence):
        if each.stance is Stance.AFFIRMS and _states(each, doubt):
            return Reading("carried", each.passage.quote)
        if each.is_found_by_rule and each.denied >= _LIKELY:
            return _UNSURE
    return _of_silence(doubt, evidence)


def _states(evidence: _Evidence, doubt: Doubt) -> bool:
    """Whether it gives the fact's own value. The checker is no judge of numbers."""
    text, wanted = evidence.passage.text, figures(doubt.value or "")
    if wanted and figures(text[text.index(evidence.phrase) :])[: len(wanted)] == wanted:
        return evidence.bears_out
    has_figures = set(wanted) <= set(figures(text))
    return has_figures and evidence.follows >= _SURE and doubt.rule_fate != "altered"


def _of_an_absence(evidence: Sequence[_Evidence]) -> Reading:
    plain = [each for each in evidence if each.stance in (Stance.AFFIRMS, Stance.DENIES)]
    naming = [each for each in plain if each.names_it]
    if naming and all(each.denies for each in naming):
        return Reading("carried", naming[-1].passage.quote)
    return _UNSURE


def _of_silence(doubt: Doubt, evidence: Sequence[_Evidence]) -> Reading:
    """Many a synonym is beyond the models, so only a note with nothing like the fact omits it."""
    # Tests and referrals go by letters, such as MSU or A&E, that mean nothing to them.
    may_be_abbreviated = doubt.item == "action" and re.search(r"[A-Z]&?[A-Z]", doubt.content)
    is_silent = all(
        each.is_familiar
        and not each.is_found_by_rule
        and each.likeness < _UNRELATED
        and each.follows < _UNLIKELY
        for each in evidence
    )
    if is_silent and doubt.rule_fate == "omitted" and not may_be_abbreviated:
        return Reading("omitted")
    return _UNSURE
