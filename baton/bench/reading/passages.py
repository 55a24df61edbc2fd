"""Cuts a hand-off's content into sentences, each of which can be quoted from it as it stands."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

_LONGEST = 400
_JSON_STRING = re.compile(r'"((?:[^"\\]|\\.)*)(?:"(\s*:)?|$)', re.DOTALL)
_LINE = re.compile(r"[^\r\n]+")
_ESCAPED_LINE = re.compile(r"(?:[^\\]|\\[^nr])+|\\.")
# A full stop ends a sentence unless it ends an abbreviation such as "b.i.d." or "Dr.".
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\.\w\.)(?<![DM]r\.)(?<!Ms\.)(?<!Mrs\.)\s+")
_PIECE = re.compile(rf"\S.{{0,{_LONGEST}}}(?:$|[,;]\s)|\S.{{0,{_LONGEST}}}\s|\S{{1,{_LONGEST}}}")
_HEADING = re.compile(r"\W*([A-Za-z][\w/& ]{0,30}?) *:|([A-Z][A-Z/& ]{2,40})$")
_PHRASE_END = re.compile(r"[,;:()]|\s-\s|\b(?:and|or|but|with|because of|due to|for)\b")


@dataclass(frozen=True)
class Passage:
    """`quote` is as the content has it, and `text` is without JSON's escapes."""

    quote: str
    text: str
    heading: str

    @property
    def phrases(self) -> list[str]:
        """One finding in a long list would be drowned by the others."""
        parts = [part.strip(" .-") for part in _PHRASE_END.split(self.text)]
        return [part for part in parts if any(map(str.isalpha, part))] or [self.text]


def passages(content: str) -> list[Passage]:
    is_json = bool(re.match(r'\s*[\[{][\s\[{]*"', content))
    found = list(_in_json(content) if is_json else _in_text(content, "", is_escaped=False))
    return list(dict.fromkeys(found))


def _in_json(content: str) -> Iterator[Passage]:
    """By pattern, not by a parser, which would lose the escapes and refuse JSON that was cut."""
    key = ""
    for string in _JSON_STRING.finditer(content):
        if string[2]:
            key = string[1]
        elif key not in ("role", "type") and not key.endswith("id"):
            yield from _in_text(string[1], key.replace("_", " "), is_escaped=True)


def _in_text(text: str, heading: str, is_escaped: bool) -> Iterator[Passage]:
    for line in (_ESCAPED_LINE if is_escaped else _LINE).findall(text):
        for sentence in _SENTENCE_END.split(line):
            if found := _HEADING.match(sentence.strip()):
                heading = found[1] or found[2]
            for quote in map(str.strip, _PIECE.findall(sentence)):
                words = _unescaped(quote) if is_escaped else quote
                if any(map(str.isalpha, words)):
                    yield Passage(quote, " ".join(words.split()), heading)


def _unescaped(quote: str) -> str:
    with suppress(ValueError):
        quote = json.loads(f'"{quote}"', strict=False).encode(errors="replace").decode()
    return quote
