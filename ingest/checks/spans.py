"""Checks spans and packs them for raw, column by column, which is several times faster."""

import time
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, chain
from typing import Any

import pyarrow as pa
from msgspec.structs import astuple

from ingest.records import Reject, Span, as_text, to_json

_YEAR_2000_NS = 946_684_800 * 10**9
_DAY_NS = 86_400 * 10**9

_NUMBERS = ("line", "start_ns", "end_ns")
_TEXTS = ("trace_id", "span_id", "name", "kind", "status", "scope")
_NESTED = ("events", "links")
_TEXTS_UNLESS_EMPTY = ("parent_span_id", "status_message")


def attribute_of(column: str) -> str:
    """The span attribute that stands for a column of episodes."""
    return "baton.episode.id" if column == "episode_id" else f"baton.{column}"


def stamps_of(cells: Mapping[str, str]) -> dict[str, str]:
    """The attributes that `--set` gives every span."""
    return {attribute_of(column): cell for column, cell in cells.items()}


def check_spans(spans: list[Span]) -> tuple[list[Span], list[Reject]]:
    latest_ns = time.time_ns() + _DAY_NS
    faults = [_fault(span, latest_ns) for span in spans]
    if not any(faults):
        return spans, []
    judged = list(zip(spans, faults, strict=True))
    rejects = [Reject(span.line, fault, to_json(span)) for span, fault in judged if fault]
    return [span for span, fault in judged if not fault], rejects


def pack_spans(spans: Sequence[Span], stamps: Mapping[str, str]) -> pa.Table:
    """Rows of raw.spans. `stamps` are attributes to set on every one."""
    given = dict(zip(Span.__struct_fields__, zip(*map(astuple, spans), strict=True), strict=True))
    attributes: Sequence[Mapping[str, Any]] = given["attributes"]
    if stamps:
        attributes = [{k: stamps.get(k, v) for k, v in own.items()} for own in attributes]
    return pa.table(
        {name: pa.array(given[name], pa.int64()) for name in _NUMBERS}
        | {name: _strings(given[name]) for name in _TEXTS}
        | {name: _strings([text or None for text in given[name]]) for name in _TEXTS_UNLESS_EMPTY}
        | {name: _strings([_nested(i) if i else None for i in given[name]]) for name in _NESTED}
        | {"attributes": _maps(attributes), "resource": _resources(given["resource"], stamps)}
    )


def _fault(span: Span, latest_ns: int) -> str | None:
    if not span.trace_id or type(span.trace_id) not in (str, int):
        return "a span has no trace id."
    if not span.span_id or type(span.span_id) not in (str, int):
        return "a span has no span id."
    if span.start_ns is None:
        return "a span has no start time."
    if span.start_ns < _YEAR_2000_NS:
        return "a span starts before the year 2000. Is its time in the wrong unit?"
    if span.start_ns > latest_ns:
        return "a span starts more than a day from now. Check the clock that wrote it."
    if span.end_ns is not None and not 0 <= span.end_ns < 2 * latest_ns:
        return "a span ends at an impossible time."
    return None


def _maps(maps: Sequence[Mapping[str, Any]]) -> pa.Array:
    """Maps from text to text. Most repeat a list of keys, which is packed once."""
    values = _strings([v if type(v) is str else as_text(v) for m in maps for v in m.values()])
    if values.null_count:
        return _maps([_as_texts(attributes) for attributes in maps])
    key_lists: dict[tuple[str, ...], int] = {}
    places = [key_lists.setdefault(keys, len(key_lists)) for keys in map(tuple, maps)]
    offsets = pa.array(accumulate(map(len, key_lists), initial=0), pa.int32())
    distinct = pa.ListArray.from_arrays(offsets, _strings(list(chain(*key_lists))))
    keys = distinct.take(pa.array(places, pa.int32()))
    return pa.MapArray.from_arrays(keys.offsets, keys.values, values)


def _resources(resources: Sequence[Mapping[str, Any]], stamps: Mapping[str, str]) -> pa.Array:
    """Neighbours nearly always share one resource."""
    distinct = {id(resource): resource for resource in resources}
    place_of = {identity: place for place, identity in enumerate(distinct)}
    places = pa.array([place_of[id(resource)] for resource in resources], pa.int32())
    maps = _maps([{**resource, **stamps} for resource in distinct.values()])
    return maps.take(places)


def _nested(items: Iterable[Mapping[str, Any]]) -> str:
    """Events or links as JSON, with their attributes as text like the span's own."""
    return to_json([{**item, "attributes": _as_texts(item.get("attributes"))} for item in items])


def _as_texts(attributes: Mapping[str, Any] | None) -> dict[str, str]:
    texts = ((key, as_text(value)) for key, value in (attributes or {}).items())
    return {key: text for key, text in texts if text is not None}


def _strings(values: Iterable[Any]) -> pa.Array:
    try:
        return pa.array(values, pa.string())
    except (pa.ArrowException, UnicodeError):
        texts = map(as_text, values)
        return pa.array([text and text.encode(errors="replace") for text in texts], pa.string())
