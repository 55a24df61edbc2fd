"""One HL7 v2 message, parsed by the package hl7, whose fields may all be absent."""

import re
from collections.abc import Iterator
from typing import Any

# An empty field keeps a value as it was, and this one erases it.
ERASED = '""'
_TIME = re.compile(r"(\d{4})(\d\d)(\d\d)(\d\d)?(\d\d)?(\d\d)?(\.\d+)?([+-]\d{4})?")


class Message:
    def __init__(self, text: str, segments: list[Any] | None = None) -> None:
        self.text = text
        self._segments = _parse(text) if segments is None else segments
        self._first = {segment[0][0]: segment for segment in reversed(self._segments)}

    def groups(self) -> Iterator["Message"]:
        """The message once for each of its patients."""
        starts = [n for n, segment in enumerate(self._segments) if segment[0][0] == "PID"]
        if len(starts) <= 1:
            yield self
            return
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            yield Message(self.text, self._segments[: starts[0]] + self._segments[start:end])

    def each(self, name: str) -> Iterator["Message"]:
        return (Message(self.text, [s]) for s in self._segments if s[0][0] == name)

    def get(self, name: str, field: int, component: int = 1, repeat: int = 1) -> str | None:
        if (segment := self._first.get(name)) is None:
            return None
        try:
            return str(segment.extract_field(1, field, repeat, component)).strip() or None
        except IndexError:
            return None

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


def _parse(text: str) -> list[Any]:
    import hl7

    try:
        return list(hl7.parse(text))
    except (hl7.ParseException, AssertionError):
        raise ValueError from None
