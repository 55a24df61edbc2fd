"""What the Python SDK's console exporter prints, and the look-alikes of Monocle and any-agent."""

from collections.abc import Iterator
from typing import Any

from ingest.readers.traces.fields import (
    Fields,
    dig,
    each_of,
    first_item,
    kind_of,
    nanoseconds,
    status_of,
    unwrapped,
)
from ingest.readers.traces.otlp import hex_id
from ingest.records import Record, Span
from ingest.source import Source

READS_LINES_APART = True

_WRAPPERS = ("spans", "batch")


def recognises(source: Source) -> bool:
    span = first_item(source.first, *_WRAPPERS)
    return bool(dig(span, "context", "trace_id")) and "status" in span and "span_kind" not in span


def read(source: Source) -> Iterator[Record]:
    return each_of(unwrapped(source.json_values(), *_WRAPPERS), _span)


def _span(line: int, span: Fields) -> Iterator[Record]:
    resource = dict(span.get("resource") or {})
    yield Span(
        line=line,
        **_ids(span["context"]),
        parent_span_id=_id(span.get("parent_id") or dig(span, "parent", "span_id"), 16),
        name=span.get("name"),
        kind=kind_of(span.get("kind")),
        start_ns=nanoseconds(span.get("start_time")),
        end_ns=nanoseconds(span.get("end_time")),
        status=status_of(dig(span, "status", "status_code")),
        status_message=dig(span, "status", "description"),
        attributes=dict(span.get("attributes") or {}),
        resource=dict(resource.get("attributes", resource)),
        scope=dig(span, "instrumentation_scope", "name"),
        events=[
            {
                "name": event["name"],
                "time_ns": nanoseconds(event.get("timestamp")),
                "attributes": dict(event.get("attributes") or {}),
            }
            for event in span.get("events") or ()
        ],
        links=[
            {**_ids(link["context"]), "attributes": dict(link.get("attributes") or {})}
            for link in span.get("links") or ()
        ],
    )


def _ids(context: Fields) -> dict[str, Any]:
    return {"trace_id": _id(context["trace_id"], 32), "span_id": _id(context["span_id"], 16)}


def _id(given: Any, digits: int) -> str | None:
    if isinstance(given, int):
        return hex_id(f"{given:0{digits}x}")
    return None if given in (None, "None") else hex_id(given.removeprefix("0x"))
