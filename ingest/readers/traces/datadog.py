"""Datadog LLM Observability: pages of its Export API. Evaluations become labels."""

from collections.abc import Iterator
from functools import lru_cache

from ingest.readers.traces.fields import (
    IS_PARTIAL,
    Fields,
    dig,
    each_of,
    first_item,
    from_decimal,
    nanoseconds,
    status_of,
    unwrapped,
    usage,
)
from ingest.records import Record, Row, Span
from ingest.source import Source

READS_LINES_APART = True

_SIGNS = {"span_id", "trace_id", "span_kind", "start_ns"}
_MOVED = {*_SIGNS, "parent_id", "name", "status", "duration", "input", "output", "tags", "metadata"}
_TAGS = {"session_id": "session.id", "version": "service.version", "error_type": "error.type"}
# What the SDK writes in place of the content of a span that is too big to send.
_DROPPED = "[This value has been dropped"
_LONGEST_TAG = 200
_ERROR = ("type", "message")


def recognises(source: Source) -> bool:
    item = first_item(source.first, "data")
    fields = item.get("attributes") if "span_id" not in item else item
    return isinstance(fields, dict) and fields.keys() >= _SIGNS


def read(source: Source) -> Iterator[Record]:
    return each_of(unwrapped(source.json_values(), "data"), _span)


def _span(line: int, item: Fields) -> Iterator[Record]:
    span = item if "span_id" in item else item["attributes"]
    attributes = {f"datadog.{name}": v for name, v in span.items() if v and name not in _MOVED}
    for tag in span.get("tags") or ():
        name, _, text = tag.partition(":")
        attributes[_name("tags", name)] = text
        if len(tag) == _LONGEST_TAG and name.startswith("baton."):
            attributes[IS_PARTIAL] = True
    for name, value in (span.get("metadata") or {}).items():
        attributes[_name("metadata", name)] = value
    for side in ("input", "output"):
        # Beside messages, `value` is only the last of them.
        if given := span.get(side):
            content = given.get("messages") or given.get("value") or given.get("documents")
            if str(dig(content, 0, "content") or given.get("value")).startswith(_DROPPED):
                attributes[IS_PARTIAL] = True
            elif content:
                attributes[f"{side}.value"] = content
    if metrics := span.get("metrics"):
        attributes |= usage(
            metrics.get("input_tokens"),
            metrics.get("output_tokens"),
            cache_read=metrics.get("cache_read_input_tokens"),
            cache_write=metrics.get("cache_write_input_tokens"),
            reasoning=metrics.get("reasoning_tokens"),
            total=metrics.get("total_tokens"),
        )
    attributes["datadog.span_kind"] = span["span_kind"]
    start_ns, duration = nanoseconds(span["start_ns"]), span.get("duration")
    parent, span_id = span.get("parent_id"), from_decimal(span["span_id"])
    yield Span(
        line=line,
        trace_id=span["trace_id"],
        span_id=span_id,
        parent_span_id=None if parent == "undefined" else from_decimal(parent),
        name=span.get("name"),
        start_ns=start_ns,
        end_ns=None if start_ns is None or duration is None else start_ns + int(duration),
        status=status_of(span.get("status")),
        status_message=": ".join(filter(None, map((span.get("error") or {}).get, _ERROR))),
        attributes=attributes,
    )
    for name, result in (span.get("evaluation") or {}).items():
        if result.get("value") is not None and str(result.get("status")).lower() != "error":
            by = {"annotator": "datadog_evaluation", "annotator_kind": "llm"}
            cells = {"target_id": span_id, "name": name, "value": result["value"], **by}
            yield Row("annotations", {**cells, "comment": result.get("reasoning")}, line)


@lru_cache(maxsize=1_000)
def _name(holder: str, name: str) -> str:
    """A dotted name is an attribute's own, as the application or OpenTelemetry gave it."""
    if holder == "tags" and name in _TAGS:
        return _TAGS[name]
    return name if "." in name else f"datadog.{holder}.{name}"
