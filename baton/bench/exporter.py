"""Picks this run's spans out of the file that an agent's exporter writes."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from baton.bench.files import Record
from baton.bench.marking import CRASHED
from baton.bench.spans import Json, fault_in, in_episode, key_values
from baton.errors import InputError
from ingest.files import File
from ingest.options import Options
from ingest.readers import reader_for
from ingest.records import Span

BAD_SPAN = "exported a span that cannot be loaded"


def add_exported_spans(records: Sequence[Record], path: Path, scratch: Path) -> int:
    """Adds each episode's spans to its record, and returns how many episodes had any.

    A trace is an episode's if it continues the episode's trace, or if one of its spans has the
    episode's id as the value of an attribute, such as `session.id`. All else stays out, for the
    file may also hold earlier attempts and episodes that were cut off.
    """
    by_episode = {record.episode["episode_id"]: record for record in records}
    by_trace: dict[str | None, Record] = {record.trace_id: record for record in records}
    for span in _spans(path, scratch):
        for value in span.attributes.values():
            if isinstance(value, str) and value in by_episode:
                by_trace.setdefault(span.trace_id, by_episode[value])
    found = set()
    for span in _spans(path, scratch):
        if record := by_trace.get(span.trace_id):
            group = in_episode(_otlp(span), record.episode["episode_id"])
            if fault_in([group]):
                _fail(record)
            else:
                record.resource_spans.append(group)
            found.add(record.trace_id)
    return len(found)


def _fail(record: Record) -> None:
    record.fault = BAD_SPAN
    success, *others = record.labels
    record.labels = [
        success | {"value": False, "comment": BAD_SPAN},
        success | {"name": "task_fault", "value": CRASHED, "comment": None},
        *(label for label in others if label["name"] != "task_fault"),
    ]


def _spans(path: Path, scratch: Path) -> Iterator[Span]:
    if not path.is_file() or not path.stat().st_size:
        return
    with closing(File(path, was_named=True).source(Options(), scratch)) as source:
        reader = reader_for(source)
        if reader is None:
            raise InputError(f"{path} is in no trace format that Baton reads.")
        yield from (record for record in reader.read(source) if isinstance(record, Span))


def _otlp(span: Span) -> Json:
    fields = {
        "traceId": span.trace_id,
        "spanId": span.span_id,
        "parentSpanId": span.parent_span_id,
        "name": span.name,
        "kind": f"SPAN_KIND_{span.kind.upper()}",
        "startTimeUnixNano": str(span.start_ns or 0),
        "endTimeUnixNano": str(span.end_ns or 0),
        "status": {"code": f"STATUS_CODE_{span.status.upper()}", "message": span.status_message},
        "attributes": key_values(span.attributes),
        "events": [
            {
                "name": event.get("name"),
                "timeUnixNano": str(event.get("time_ns") or 0),
                "attributes": key_values(event.get("attributes") or {}),
            }
            for event in span.events
        ],
        "links": [
            {
                "traceId": link.get("trace_id"),
                "spanId": link.get("span_id"),
                "attributes": key_values(link.get("attributes") or {}),
            }
            for link in span.links
        ],
    }
    return {
        "resource": {"attributes": key_values(span.resource)},
        "scopeSpans": [{"scope": {"name": span.scope}, "spans": [fields]}],
    }
