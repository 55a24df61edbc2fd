"""Google Cloud Trace: what version 1 of its API lists or gets."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ingest.readers.traces.fields import (
    IS_PARTIAL,
    Fields,
    each_of,
    first_item,
    from_decimal,
    is_cut,
    nanoseconds,
    status_of,
    unwrapped,
)
from ingest.records import Note, Record, Span
from ingest.source import Source

# What Google's exporter keeps of a span. Its newer releases keep longer values and more of them.
_VALUE_BYTES = (16 * 1024, 64 * 1024)
_LABELS = 32
_WHOLE_CONTENT = {"gen_ai.input.messages", "gcp.vertex.agent.llm_request", "baton.handoff.content"}
_KINDS = {"RPC_SERVER": "server", "RPC_CLIENT": "client"}
# The client libraries print protobuf's own field names.
_NAMES = {
    "span_id": "spanId",
    "parent_span_id": "parentSpanId",
    "start_time": "startTime",
    "end_time": "endTime",
}


def recognises(source: Source) -> bool:
    keys = first_item(source.first, "traces").keys()
    is_listed = "traces" in source.first and len(keys) == 2
    is_named = keys >= {"projectId", "traceId"} or keys >= {"project_id", "trace_id"}
    return is_named and ("spans" in keys or is_listed)


def read(source: Source) -> Iterator[Record]:
    most_spans = 0
    for line, trace in unwrapped(source.json_values(), "traces"):
        spans = trace.get("spans") or ()
        most_spans = max(most_spans, len(spans))
        trace_id = trace.get("traceId") or trace.get("trace_id")
        yield from each_of(((line, span) for span in spans), partial(_span, trace_id))
    if most_spans <= 1:
        yield Note("No trace has more than its root span. List them with the view COMPLETE.")


def _span(trace_id: Any, line: int, span: Fields) -> Iterator[Record]:
    if "span_id" in span:
        span = {_NAMES.get(name, name): value for name, value in span.items()}
    labels = dict(span.get("labels") or {})
    error = labels.get("/error/message") or labels.get("/error/name")
    if is_cut(labels, *_VALUE_BYTES) or _lost_labels(labels):
        labels[IS_PARTIAL] = True
    yield Span(
        line=line,
        trace_id=trace_id.lower(),
        span_id=from_decimal(span["spanId"]),
        parent_span_id=from_decimal(span.get("parentSpanId")),
        name=span.get("name"),
        kind=_KINDS.get(span.get("kind", ""), "internal"),
        start_ns=nanoseconds(span.get("startTime")),
        end_ns=nanoseconds(span.get("endTime")),
        status="error" if error else status_of(labels.get("otel.status_code")),
        status_message=error or labels.get("otel.status_description"),
        attributes=labels,
        scope=labels.get("otel.scope.name"),
    )


def _lost_labels(labels: Fields) -> bool:
    """A full span may have lost some of its messages, unless they are all in one label."""
    if len(labels) < _LABELS or not _WHOLE_CONTENT.isdisjoint(labels):
        return False
    return sum(not name.startswith(("g.co/", "/")) for name in labels) <= _LABELS
