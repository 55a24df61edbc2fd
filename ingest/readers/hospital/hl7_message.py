"""One HL7 v2 message, parsed by the package hl7, whose fields may all be absent."""

import re
from collections.abc import Iterator
from typing import Any

import hl7

# An empty field keeps a value as it was, and this one erases it.
ERASED = '""'
_TIME = re.compile(r"(\d{4})(\d\d)(\d\d)(\d\d)?(\d\d)?(\d\d)?(\.\d+)?([+-]\d{4})?")


class Message:
    def __init__(self, text: str, parsed: Any = None, segments: list[Any] | None = None) -> None:
        self.text, self._parsed = text, parsed or _parse(text)
        self._segments = segments or list(self._parsed)
        self._first = {segment[0][0]: segment for segment in reversed(self._segments)}

    def groups(self) -> Iterator["Message"]:
        """The message once for each of its patients."""
        starts = [n for n, segment in enumerate(self._segments) if segment[0][0] == "PID"]
        if len(starts) <= 1:
            yield self
            return
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            yield self._only(self._segments[: starts[0]] + self._segments[start:end])

    def each(self, name: str) -> Iterator["Message"]:
        return (self._only([s]) for s in self._segments if s[0][0] == name)

    def _only(self, segments: list[Any]) -> "Message":
        return Message(self.text, self._parsed, segments)

    def get(self, name: str, field: int, component: int = 1, repeat: int = 1) -> str | None:
        part: Any = self._first.get(name, [])
        # Where there is nothing to split, the parser stops, so plain text is its own first part.
        for place in (field, repeat - 1, component - 1, 0):
            parts = [part] if isinstance(part, str) else part
            if place >= len(parts):
                return None
            part = parts[place]
        return str(self._parsed.unescape(part)).strip() or None

    def words(self, name: str, field: int) -> str | None:
        """A code's text, or else the code."""
        return self.get(name, field, 2) or self.get(name, field)

    def identifier(self, name: str, field: int, wanted: str | None) -> str | None:
        """The one of the wanted type or authority, else the record number, else the first."""
        found: dict[str | None, str] = {}
        segment = self._first.get(name, ())
        for repeat in range(1, len(segment[field]) + 1 if field < len(segment) else 0):
            if (value := self.get(name, field, 1, repeat)) and value != ERASED:
                for label in (self.get(name, field, 5, repeat), self.get(name, field, 4, repeat)):
                    found.setdefault((label or "").upper(), value)
        labels = (wanted, "MR", "MRN", *found)
        return next((found[label] for label in labels if label in found), None)

    def time(self, name: str, field: int) -> str | None:
        """In ISO's form. What is no time stays as written, for the row's check to report."""
        text = self.get(name, field)
        if not text or not (found := _TIME.fullmatch(text)):
            return text
        year, month, day, hour, minute, second, fraction, offset = found.groups("")
        clock = f" {hour}:{minute or '00'}:{second or '00'}{fraction}{offset}" if hour else ""
        return f"{year}-{month}-{day}{clock}"

    def date(self, name: str, field: int) -> str | None:
        """A year or a month alone stands for its first day."""
        found = re.match(r"(\d{4})(\d\d)?(\d\d)?", self.get(name, field) or "")
        return "-".join(found.groups("01")) if found else None


def _as_list(sequence: list[Any], **_: object) -> list[Any]:
    return sequence


class _Lists(hl7.Factory):  # type: ignore[misc]
    """The package's own containers take longer to make and to read than the text takes to split."""

    create_field = create_repetition = create_component = staticmethod(_as_list)

    @staticmethod
    def create_segment(sequence: list[Any], **_: object) -> list[Any]:
        # The parser tells a segment from a field by which function makes it.
        return sequence


def _parse(text: str) -> Any:
    try:
        return hl7.parse(text, factory=_Lists)
    except (hl7.ParseException, AssertionError):
        raise ValueError from None
