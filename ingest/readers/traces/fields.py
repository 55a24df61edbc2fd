"""What the trace readers share: times, ids, and fields that become attributes."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

from ingest.records import Record, Reject, to_json
from ingest.source import WRONG_SHAPE, Source, wrong_shape

Fields = Mapping[str, Any]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_NUMBER = re.compile(r"\d{1,20}(\.\d+)?")
_NOT_CONTENT = re.compile(r"definitions|tools|schema|stacktrace|parameters")
_COUNTS = {
    "input": "gen_ai.usage.input_tokens",
    "output": "gen_ai.usage.output_tokens",
    "cache_read": "gen_ai.usage.cache_read.input_tokens",
    "cache_write": "gen_ai.usage.cache_creation.input_tokens",
    "reasoning": "gen_ai.usage.reasoning.output_tokens",
    "total": "gen_ai.usage.total_tokens",
}

# The attribute that says that a vendor kept only part of a span's content.
IS_PARTIAL = "baton.content.is_partial"


def nanoseconds(time: Any) -> int | None:
    """From ISO text, which is UTC if it has no zone, or from a count since 1970 in any unit."""
    if not time:
        return None
    if type(time) is int and time >= 10**17:
        return time
    time = unquoted(time)
    if _NUMBER.fullmatch(str(time)):
        # From 1973 to the year 5000 the units' ranges do not overlap.
        count = Decimal(str(time))
        return int(count * next((10**p for p in (9, 6, 3) if count * 10**p < 10**20), 1))
    moment = time if isinstance(time, datetime) else datetime.fromisoformat(time)
    since = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)) - _EPOCH
    return since // _MICROSECOND * 1000


def unquoted(cell: Any) -> Any:
    """A CSV that was made of JSON values keeps the quotes around a date."""
    return cell.strip('"') if type(cell) is str else cell


def from_decimal(span_id: Any) -> str | None:
    """A span id that a vendor shows as a 64-bit number, in the hex that OpenTelemetry gave it."""
    text = str(span_id or 0)
    if not text.isdecimal():
        return text.lower()
    return f"{number:016x}" if (number := int(text)) else None


def made_id(*parts: object) -> str:
    """For a format that has no ids. The same run gets the same id in every file."""
    return hashlib.sha256(to_json(parts).encode()).hexdigest()[:32]


def parsed(value: Any) -> Any:
    """What a string of JSON holds. Anything else is returned as it is."""
    try:
        return json.loads(value) if isinstance(value, str) else value
    except ValueError:
        return value


def as_fields(value: Any) -> dict[str, Any]:
    """An object that may be inside a string, or a Parquet map's list of entries, or absent."""
    value = parsed(value)
    if isinstance(value, list):
        entries = [tuple(e.values()) if isinstance(e, dict) and "key" in e else e for e in value]
        return {str(e[0]): e[1] for e in entries if isinstance(e, tuple) and len(e) == 2}
    return dict(value) if isinstance(value, dict) else {}


def is_cut(attributes: Fields, *limits: int) -> bool:
    """Whether a text is just as long as a vendor allows, in characters or in whole ones' bytes."""
    shortest = min(limits) // 4
    for name, text in attributes.items():
        if type(text) is str and len(text) >= shortest and not _NOT_CONTENT.search(name):
            size = len(text.encode(errors="replace"))
            if any(len(text) == limit or limit - 4 <= size <= limit for limit in limits):
                return True
    return False


def dig(value: Any, *path: str | int) -> Any:
    """The value at a path, or None if the path leads nowhere."""
    for step in path:
        try:
            value = value[step]
        except (LookupError, TypeError):
            return None
    return value


def prefixed(prefix: str, fields: Fields | None, *, without: Iterable[str] = ()) -> dict[str, Any]:
    """Fields as attributes under a format's name. Those that a user named `baton.*` keep it."""
    left_out = set(without)
    return {
        name if name.startswith("baton.") else f"{prefix}.{name}": value
        for name, value in (fields or {}).items()
        if name not in left_out and value not in (None, [], {})
    }


def usage(input_tokens: Any, output_tokens: Any, **others: Any) -> dict[str, Any]:
    """Token counts under OpenTelemetry's names. The others are those of `_COUNTS`."""
    counts = {"input": input_tokens, "output": output_tokens, **others}
    return {_COUNTS[name]: count for name, count in counts.items() if count is not None}


def status_of(code: Any) -> str:
    """From `ERROR`, `StatusCode.ERROR`, `STATUS_CODE_ERROR`, 2 and their like."""
    name = re.split(r"[._]", str(code).lower())[-1]
    return {"ok": "ok", "1": "ok", "error": "error", "2": "error"}.get(name, "unset")


def kind_of(kind: Any) -> str:
    """From `SpanKind.CLIENT`, `SPAN_KIND_CLIENT` or `client`."""
    return re.split(r"[._]", str(kind or "internal").lower())[-1]


def each_of(
    items: Iterable[tuple[int, Any]], translate: Callable[[int, Any], Iterable[Record]]
) -> Iterator[Record]:
    """Like `Source.each`, for the items inside a document: a bad one is rejected alone."""
    for line, item in items:
        try:
            records = list(translate(line, item))
        except WRONG_SHAPE as error:
            records = [Reject(line, wrong_shape(error), to_json(item))]
        yield from records


def unwrapped(values: Iterable[tuple[int, Any]], *keys: str) -> Iterator[tuple[int, Any]]:
    """Each value, or the items that it holds under these keys, as a page of an API does."""
    for line, value in values:
        lists = [dig(value, key) for key in keys if isinstance(dig(value, key), list)]
        for items in lists or [[value]]:
            yield from ((line, item) for item in items)


def items_of(source: Source, *keys: str) -> Iterator[tuple[int, Any]]:
    """The same from JSON or from a table, whose empty cells are null."""
    if source.first or not source.table:
        return unwrapped(source.json_values(), *keys)
    return (
        (line, {name: None if cell in ("", r"\N") else cell for name, cell in row.items()})
        for line, row in source.table.records()
    )


def first_fields(source: Source, *keys: str) -> Fields:
    """The first item of JSON, or a table's headers with no values."""
    if source.first or not source.table:
        return first_item(source.first, *keys)
    return dict.fromkeys(source.table.headers)


def first_item(first: Fields, *keys: str) -> Fields:
    """The first item that `unwrapped` would give, to recognise a format by."""
    _, item = next(unwrapped([(0, first)], *keys), (0, {}))
    return item if isinstance(item, dict) else {}
