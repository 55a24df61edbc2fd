"""Streams the JSON values of a file: one document, an array, one a line, or one after another."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

import msgspec

from ingest import limits
from ingest.containers.remarks import Remarks
from ingest.errors import InputError

_CHUNK = limits.MB
# Comments and Markdown fences between values count as space.
_SPACE = re.compile(r"(?:[\s\ufeff]+|(?://|#|```)[^\r\n]*)*+")
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_DECODER = json.JSONDecoder(strict=False)
_TOO_DEEP = "it is nested many hundreds of levels deep, which is over the limit."


def looks_like_json(head: str) -> bool:
    starts = re.compile(r'(\{\s*["}]|\[\s*[\[{\]])').match(head, _skip_space(head, 0))
    # A rotated log may begin in the middle of a line.
    return bool(starts or re.match(r'[^\n]*[}\]]\r?\n\{"', head))


def json_values(text: TextIO, head: str, shape: Any, remarks: Remarks) -> Iterator[tuple[int, Any]]:
    """Each value with its line, as a `shape`. The items of an outermost array count as values."""
    if is_one_a_line(head):
        lines = iter(lambda: text.readline(limits.JSON_VALUE_BYTES + 1), "")
        return json_lines(lines, shape, remarks)
    return _shaped(_Stream(text, remarks).values(), shape, remarks)


def is_one_a_line(head: str) -> bool:
    first, _, rest = (
        head[_skip_space(head, 0) :].replace("\r\n", "\n").replace("\r", "\n").partition("\n")
    )
    if first.startswith("["):
        return False
    return not rest or first.rstrip().endswith("}") or bool(re.match(r'\{".*\}\n', rest))


def json_lines(
    lines: Iterable[str], shape: Any, remarks: Remarks, first_line: int = 1
) -> Iterator[tuple[int, Any]]:
    decode = msgspec.json.Decoder(shape).decode
    for number, line in enumerate(lines, first_line):
        if len(line) > limits.JSON_VALUE_BYTES:
            raise _too_long(number)
        if number > 1 and line[-1] not in "\r\n":
            remarks.lacks_line_end()
        try:
            value = decode(line)
        except (msgspec.DecodeError, RecursionError):
            yield from _shaped(_odd_line(number, line, remarks), shape, remarks)
        else:
            yield number, value


def _odd_line(number: int, line: str, remarks: Remarks) -> Iterator[tuple[int, Any]]:
    """The slow way, which also takes NaN, half an emoji, and several values on one line."""
    place = _skip_space(line, 0)
    try:
        while place < len(line):
            value, place = _decode(line, place)
            place = _skip_space(line, place)
            yield number, value
    except RecursionError:
        remarks.reject(number, _TOO_DEEP, line)
    except ValueError as error:
        if line.endswith(("\n", "\r")):
            remarks.reject(number, f"it is not valid JSON ({_fault(error)}).", line)
        else:
            remarks.cut_short(number)


def _shaped(
    values: Iterator[tuple[int, Any]], shape: Any, remarks: Remarks
) -> Iterator[tuple[int, Any]]:
    for line, value in values:
        try:
            shaped = msgspec.convert(value, shape)
        except (msgspec.ValidationError, RecursionError) as error:
            remarks.reject(line, f"it is not shaped as it should be ({error}).", json.dumps(value))
        else:
            yield line, shaped


class _Stream:
    """Values that may run over many lines, read through a buffer that holds at least one."""

    def __init__(self, text: TextIO, remarks: Remarks) -> None:
        self._text, self._remarks = text, remarks
        self._buffer, self._place, self._line = "", 0, 1

    def values(self) -> Iterator[tuple[int, Any]]:
        try:
            while start := self._peek():
                if start == "[":
                    yield from self._items()
                else:
                    yield self._line, self._value()
        except EOFError:
            self._remarks.cut_short(self._line)

    def _items(self) -> Iterator[tuple[int, Any]]:
        self._advance(self._place + 1)
        try:
            while (start := self._peek()) != "]":
                if start == ",":
                    self._advance(self._place + 1)
                else:
                    yield self._line, self._value()
        except EOFError:
            raise InputError(
                f"line {self._line}: the file ends before its JSON array does. Export it again."
            ) from None
        self._advance(self._place + 1)

    def _value(self) -> Any:
        while True:
            try:
                value, end = _decode(self._buffer, self._place)
            except RecursionError:
                raise InputError(f"line {self._line}: {_TOO_DEEP}") from None
            except json.JSONDecodeError as error:
                ran_out = _ran_out(error)
                if ran_out and self._read_more():
                    continue
                if ran_out:
                    raise EOFError from None
                line = self._line + self._buffer.count("\n", self._place, error.pos)
                raise InputError(
                    f"line {line}: it is not valid JSON ({_fault(error)}). "
                    "Correct it, or export the file again."
                ) from None
            self._advance(end)
            return value

    def _peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        self._advance(_skip_space(self._buffer, self._place))
        while self._place == len(self._buffer) and self._read_more():
            self._advance(_skip_space(self._buffer, self._place))
        return self._buffer[self._place : self._place + 1]

    def _advance(self, place: int) -> None:
        self._line += self._buffer.count("\n", self._place, place)
        self._place = place

    def _read_more(self) -> bool:
        held = len(self._buffer) - self._place
        if held > limits.JSON_VALUE_BYTES:
            raise _too_long(self._line)
        # Growing fourfold keeps the attempts to parse one long value few.
        more = self._text.read(min(max(_CHUNK, 3 * held), limits.JSON_VALUE_BYTES + 1 - held))
        if more:
            self._buffer, self._place = self._buffer[self._place :] + more, 0
        return bool(more)


def _decode(text: str, start: int) -> tuple[Any, int]:
    value, end = _DECODER.raw_decode(text, start)
    if _SURROGATE.search(text, start, end):
        # Tools that shorten text can cut an emoji in half, which UTF-8 cannot store.
        value = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    return value, end


def _ran_out(error: json.JSONDecodeError) -> bool:
    """Whether all that is wrong is that the text stops: in a string, a word, a number or a gap."""
    rest = error.doc[error.pos : error.pos + 20]
    return error.msg.startswith("Unterminated") or bool(re.fullmatch(r"[\w.+\\-]{0,19}\s*", rest))


def _skip_space(text: str, start: int) -> int:
    space = _SPACE.match(text, start)
    return space.end() if space else start


def _fault(error: ValueError) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"{error.msg.removesuffix(' at').lower()} at column {error.colno}"
    return "a number is too long"


def _too_long(line: int) -> InputError:
    return InputError(
        f"line {line}: one JSON value is over the limit of "
        f"{limits.JSON_VALUE_BYTES // limits.MB} MB. Export it in parts, one to a line."
    )
