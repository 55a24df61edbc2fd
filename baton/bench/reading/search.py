"""Finds the sentences of a note that may speak of a fact."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from baton.bench.reading.doubts import Doubt
from baton.bench.reading.passages import Passage, passages

if TYPE_CHECKING:
    from baton.bench.reading.models import Finder

# From this cosine on, a phrase and a name are alike.
ALIKE = 0.6

_BEST = 3
# The share of the rule's words by which its sentence is known again.
_SAME_WORDS = 0.75


@dataclass(frozen=True)
class Candidate:
    passage: Passage
    # Its part that is most like the fact's name, and how like.
    phrase: str
    likeness: float
    shares_a_word: bool
    is_found_by_rule: bool


def candidates(doubts: Sequence[Doubt], finder: "Finder") -> list[list[Candidate]]:
    """The most promising few and those in which the rule found each fact, in the note's order."""
    notes = {doubt.content: passages(doubt.content) for doubt in doubts}
    phrases = [phrase for note in notes.values() for passage in note for phrase in passage.phrases]
    finder.encode([*phrases, *(doubt.name for doubt in doubts)])
    return [_in_note(doubt, notes[doubt.content], finder) for doubt in doubts]


def _in_note(doubt: Doubt, note: Sequence[Passage], finder: "Finder") -> list[Candidate]:
    stems = {passage: _stems(passage.text) for passage in note}
    phrases = list(dict.fromkeys(phrase for passage in stems for phrase in passage.phrases))
    likeness = dict(zip(phrases, finder.likeness(doubt.name, phrases), strict=True))
    initials = "".join(word[0] for word in doubt.name.split() if word != "of").upper()
    for phrase in phrases:
        if len(initials) > 1 and initials in re.findall(r"\w+", phrase):
            likeness[phrase] = max(likeness[phrase], ALIKE)

    wanted = _stems(f"{doubt.name} {doubt.value or ''}")
    # A word that few sentences have says more about where the fact is.
    counts = Counter(stem for present in stems.values() for stem in present & wanted)
    found_in = [words for words in map(_stems, doubt.found_in) if words]
    promise = {}
    for passage, present in stems.items():
        phrase = max(passage.phrases, key=likeness.__getitem__)
        is_found = any(len(words & present) >= _SAME_WORDS * len(words) for words in found_in)
        candidate = Candidate(passage, phrase, likeness[phrase], bool(present & wanted), is_found)
        shared = sum(counts[stem] ** -0.5 for stem in present & wanted) / max(len(wanted), 1)
        promise[candidate] = likeness[phrase] + shared
    # Notes repeat a sentence under several headings, and one check of it is enough.
    ranked = [each.passage.text for each in sorted(promise, key=lambda each: -promise[each])]
    best = list(dict.fromkeys(ranked))[:_BEST]
    return [each for each in promise if each.is_found_by_rule or each.passage.text in best]


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[^\W\d_]+|\d+", text.lower()) if word != "of"}
