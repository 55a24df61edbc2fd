"""Has the hospital's own endpoint read a fact, and holds it to the words of the note."""

import json
import re

import msgspec

from baton.bench.judge import Verdict
from baton.bench.reading.doubts import QUESTION, Doubt, Fate, Reading
from baton.bench.reading.guards import figures

RUBRIC = msgspec.structs.replace(
    QUESTION,
    guidance=QUESTION.guidance + "As the reason, copy the words that your answer rests on from "
    "what the receiver was given, exactly, and add nothing. If there are none, leave it empty.\n",
)


def checked(doubt: Doubt, verdict: Verdict) -> Reading:
    """An answer that needs words to rest on, and has none in the note, is no answer."""
    fate: Fate = msgspec.convert(verdict.answer, Fate)
    quote = _found(verdict.reason, doubt.content)
    if fate == "omitted":
        return Reading(fate, quote)
    if fate == "unsure" or not quote:
        return Reading("unsure")
    # The rule saw another value. To overrule it, the model must point at the right one.
    is_overruling = fate == "carried" and doubt.rule_fate == "altered"
    if is_overruling and not set(figures(doubt.value or "")) <= set(figures(quote)):
        return Reading("unsure")
    return Reading(fate, quote)


def _found(said: str, content: str) -> str | None:
    """As the content has them, whose case, spacing and JSON escapes a model does not copy."""
    words = said.strip(" \n\"'“”.").split()
    if not any(character.isalpha() for word in words for character in word):
        return None
    spellings = [
        {word, json.dumps(word)[1:-1], json.dumps(word, ensure_ascii=False)[1:-1]} for word in words
    ]
    pattern = r"(?:\s|\\[nrt])+".join(f"(?:{'|'.join(map(re.escape, s))})" for s in spellings)
    found = re.search(pattern, content, re.IGNORECASE)
    return found[0] if found else None
