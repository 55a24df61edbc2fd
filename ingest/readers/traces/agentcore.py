"""AWS Bedrock AgentCore: the log group `aws/spans`, and the runtime's, which has the messages."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import msgspec

from ingest.readers.traces import events
from ingest.readers.traces.fields import (
    Fields,
    dig,
    each_of,
    items_of,
    kind_of,
    nanoseconds,
    status_of,
)
from ingest.readers.traces.otlp import hex_id
from ingest.records import Note, Record, Reject, Span
from ingest.source import Source

# Where Logs Insights, `filter-log-events` and a subscription keep their events, and each its text.
_PAGES = ("results", "events", "logEvents")
_MESSAGES = ("@message", "message", "raw_otel_json")
_OTLP = ("resourceSpans", "resourceLogs", "batches")
# A runtime's own output stands between the records.
_LOOKED_AT = 500


def recognises(source: Source) -> bool:
    head = source.head.replace(b"\0", b"")
    if (b"UnixNano" not in head and b"agentcore" not in head) or source.first.keys() & _OTLP:
        return False
    return any(_is_telemetry(record) for _, record in islice(_records(source), _LOOKED_AT))


def read(source: Source) -> Iterator[Record]:
    has_logs = False
    for record in each_of(_records(source), _record):
        has_logs = has_logs or (type(record) is Span and record.kind == events.LOG)
        yield record
    if has_logs:
        yield events.JOINED_LATER
    matched, results = (
        dig(source.first, "statistics", "recordsMatched"),
        source.first.get("results"),
    )
    if results and matched and matched > len(results):
        yield Note(
            f"The query matched {matched:,.0f} records and returned {len(results):,}, so spans or "
            "messages are missing. Query a shorter time, and load each part."
        )


def _records(source: Source) -> Iterator[tuple[int, Any]]:
    if source.first or source.has_columns("message"):
        for line, item in items_of(source, *_PAGES):
            if type(item) is list:
                item = {dig(cell, "field"): dig(cell, "value") for cell in item}
            if type(item) is dict and "traceId" not in item:
                item = next((item[name] for name in _MESSAGES if name in item), item)
            yield line, _json_in(item) if type(item) is str else item
    else:
        # An export to S3, like `aws logs tail`, writes a time before each message.
        with source.open_text() as text:
            yield from enumerate(map(_json_in, text), 1)


def _json_in(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return msgspec.json.decode(text[text.index("{") :])
    return text


def _is_telemetry(record: Any) -> bool:
    is_timed = type(record) is dict and ("startTimeUnixNano" in record or "timeUnixNano" in record)
    return is_timed and "traceId" in record and type(record.get("attributes", {})) is dict


def _record(line: int, record: Any) -> Iterator[Record]:
    if type(record) is str and '"traceId"' in record:
        yield Reject(line, "the record is cut short, or is not valid JSON.", record)
    elif type(record) is not dict:
        return
    elif "startTimeUnixNano" in record or "endTimeUnixNano" in record:
        yield _span(line, record)
    elif record.get("traceId"):
        yield from _log(line, record)


def _span(line: int, span: Fields) -> Span:
    status = span.get("status") or {}
    return Span(
        line=line,
        trace_id=hex_id(span["traceId"]),
        span_id=hex_id(span["spanId"]),
        parent_span_id=hex_id(span.get("parentSpanId")),
        name=span.get("name"),
        kind=kind_of(span.get("kind")),
        start_ns=nanoseconds(span["startTimeUnixNano"]),
        end_ns=nanoseconds(span.get("endTimeUnixNano")),
        status=status_of(status.get("code")),
        status_message=status.get("message"),
        attributes=dict(span.get("attributes") or {}),
        resource=dict(dig(span, "resource", "attributes") or {}),
        scope=dig(span, "scope", "name"),
        events=[
            {
                "name": event.get("name"),
                "time_ns": nanoseconds(event.get("timeUnixNano")),
                "attributes": dict(event.get("attributes") or {}),
            }
            for event in span.get("events") or ()
        ],
        links=[
            {"trace_id": hex_id(link.get("traceId")), "span_id": hex_id(link.get("spanId"))}
            for link in span.get("links") or ()
        ],
    )


def _log(line: int, record: Fields) -> Iterator[Record]:
    attributes, body = record.get("attributes") or {}, record.get("body")
    name = record.get("eventName") or attributes.get("event.name") or record.get("name")
    if type(body) is dict and (dig(body, "input", "messages") or dig(body, "output", "messages")):
        name, attributes = events.DETAILS, _conversation(body)
    elif events.is_of_an_agent(name):
        attributes = {**attributes, **events.in_body(body)}
    else:
        return
    ids = hex_id(record["traceId"]), hex_id(record.get("spanId"))
    time_ns = nanoseconds(record.get("timeUnixNano") or record.get("observedTimeUnixNano"))
    yield events.logged(line, ids, time_ns, str(name), attributes)


def _conversation(body: Fields) -> dict[str, Any]:
    given, outputs = (list(dig(body, side, "messages") or ()) for side in ("input", "output"))
    # AWS sorts messages by role, so the assistant's earlier turns, which the model was sent, stand
    # among the outputs. Only the last is an answer.
    inputs = [_message(message) for message in (*given, *outputs[:-1])]
    answers = [_message(message) for message in outputs[-1:]]
    is_one = len(inputs) == 1
    return {
        "gen_ai.input.messages": inputs or None,
        "gen_ai.output.messages": answers or None,
        # The record does not say whether its span is a tool's.
        "gen_ai.tool.call.arguments": inputs[0]["content"] if is_one else None,
        "gen_ai.tool.call.result": answers[0]["content"] if answers and len(inputs) <= 1 else None,
    }


def _message(message: Fields) -> dict[str, Any]:
    content = message.get("content")
    if type(content) is dict:
        content = content.get("content") or content.get("message") or content
    return {"role": message.get("role"), "content": content}
