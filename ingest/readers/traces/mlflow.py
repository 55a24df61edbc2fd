"""MLflow's traces as JSON, in schema versions 2 and 3. Assessments become labels."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ingest.readers.traces.fields import (
    Fields,
    dig,
    each_of,
    first_item,
    kind_of,
    nanoseconds,
    parsed,
    prefixed,
    status_of,
    unwrapped,
)
from ingest.readers.traces.otlp import hex_id
from ingest.records import Record, Row, Span
from ingest.source import Source

READS_LINES_APART = True

_ANNOTATOR_KINDS = {"HUMAN": "human", "LLM_JUDGE": "llm", "AI_JUDGE": "llm", "CODE": "code"}
_INFO = ("trace_metadata", "request_metadata", "tags", "assessments")


def recognises(source: Source) -> bool:
    trace = first_item(source.first, "traces")
    is_whole = "info" in trace and isinstance(dig(trace, "data", "spans"), list)
    return is_whole or dig(trace, "spans", 0, "attributes", "mlflow.traceRequestId") is not None


def read(source: Source) -> Iterator[Record]:
    return each_of(unwrapped(source.json_values(), "traces"), _trace)


def _trace(line: int, trace: Fields) -> Iterator[Record]:
    # A row of `search_traces` has its spans among the rest, and the stored artifact has only them.
    info = trace.get("info") or {name: trace[name] for name in _INFO if name in trace}
    spans = trace.get("data", trace)["spans"]
    yield from each_of(((line, span) for span in spans), partial(_span, info))
    if spans:
        assessments = ((line, assessment) for assessment in info.get("assessments") or ())
        yield from each_of(assessments, partial(_assessment, _id_of(spans[0], "trace_id")))


def _span(info: Fields, line: int, span: Fields) -> Iterator[Record]:
    parent = _id(span.get("parent_span_id") or span.get("parent_id"))
    about = {**(info.get("trace_metadata") or info.get("request_metadata") or {})}
    about |= info.get("tags") or {}
    # Every value is JSON inside a string.
    attributes = {name: parsed(value) for name, value in (span.get("attributes") or {}).items()}
    yield Span(
        line=line,
        trace_id=_id_of(span, "trace_id"),
        span_id=_id_of(span, "span_id"),
        parent_span_id=parent,
        name=span.get("name"),
        kind=kind_of(span.get("kind")),
        start_ns=nanoseconds(span.get("start_time_unix_nano") or span.get("start_time")),
        end_ns=nanoseconds(span.get("end_time_unix_nano") or span.get("end_time")),
        status=status_of(dig(span, "status", "code") or span.get("status_code")),
        status_message=dig(span, "status", "message") or span.get("status_message"),
        attributes=attributes,
        # What describes the whole trace is kept once, on its root.
        resource={} if parent else {**about, **prefixed("mlflow.info", info)},
        events=[
            {
                "name": event["name"],
                "time_ns": nanoseconds(event.get("time_unix_nano") or event.get("timestamp")),
                "attributes": dict(event.get("attributes") or {}),
            }
            for event in span.get("events") or ()
        ],
    )


def _assessment(trace_id: str | None, line: int, assessment: Fields) -> Iterator[Record]:
    """An expectation is the answer that was wanted, not a verdict, so only feedback is a label."""
    value = dig(assessment, "feedback", "value")
    if value is None:
        return
    cells = {
        "target_id": _id(assessment.get("span_id")) or trace_id,
        "name": assessment.get("assessment_name") or assessment["name"],
        "value": value,
        "annotator": dig(assessment, "source", "source_id"),
        "annotator_kind": _ANNOTATOR_KINDS.get(dig(assessment, "source", "source_type"), "code"),
        "annotated_at": assessment.get("create_time"),
        "comment": assessment.get("rationale"),
        # One that was overridden stays in the file, and must retract what an earlier export said.
        "is_deleted": assessment.get("valid") is False,
    }
    yield Row("annotations", cells, line)


def _id_of(span: Fields, name: str) -> str | None:
    return _id(span.get(name) or span["context"][name])


def _id(given: Any) -> str | None:
    if not given:
        return None
    return hex_id(given if given.endswith("=") else given.removeprefix("0x").removeprefix("tr-"))
