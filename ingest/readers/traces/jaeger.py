"""Jaeger's JSON, from its web download or its query API."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ingest.readers.traces.fields import (
    Fields,
    dig,
    each_of,
    first_item,
    kind_of,
    status_of,
    unwrapped,
)
from ingest.records import Record, Span
from ingest.source import Source

READS_LINES_APART = True


def recognises(source: Source) -> bool:
    return dig(first_item(source.first, "data"), "spans", 0, "operationName") is not None


def read(source: Source) -> Iterator[Record]:
    return each_of(unwrapped(source.json_values(), "data"), _trace)


def _trace(line: int, trace: Fields) -> Iterator[Record]:
    spans = ((line, span) for span in trace["spans"])
    return each_of(spans, partial(_span, trace.get("processes") or {}))


def _span(processes: Fields, line: int, span: Fields) -> Iterator[Record]:
    tags, ids = _tags(span.get("tags")), _ids(span)
    process = span.get("process") or processes.get(span.get("processID", "")) or {}
    references = span.get("references") or []
    parent = next(
        (r for r in references if r["refType"] == "CHILD_OF" and r["traceID"] == span["traceID"]),
        None,
    )
    start_ns = int(span["startTime"]) * 1000
    has_failed = tags.get("error") in (True, "true")
    yield Span(
        line=line,
        **ids,
        parent_span_id=_ids(parent)["span_id"] if parent else None,
        name=span["operationName"],
        kind=kind_of(tags.get("span.kind")),
        start_ns=start_ns,
        end_ns=start_ns + int(span.get("duration") or 0) * 1000,
        status="error" if has_failed else status_of(tags.get("otel.status_code")),
        status_message=tags.get("otel.status_description"),
        attributes=tags,
        resource={"service.name": process.get("serviceName"), **_tags(process.get("tags"))},
        scope=tags.get("otel.scope.name") or tags.get("otel.library.name"),
        events=[_event(log) for log in span.get("logs") or ()],
        links=[_ids(reference) for reference in references if reference is not parent],
    )


def _ids(holder: Fields) -> dict[str, Any]:
    """Jaeger may drop an id's leading zeros."""
    return {
        "trace_id": holder["traceID"].lower().zfill(32),
        "span_id": holder["spanID"].lower().zfill(16),
    }


def _tags(tags: Any) -> dict[str, Any]:
    return {str(tag["key"]): tag.get("value") for tag in tags or ()}


def _event(log: Fields) -> dict[str, Any]:
    fields = _tags(log.get("fields"))
    name = fields.pop("event", None)
    return {"name": name, "time_ns": int(log["timestamp"]) * 1000, "attributes": fields}
