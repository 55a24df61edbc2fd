"""OTLP/JSON, as SDKs, the Collector's file exporter and Grafana Tempo write it. Logs too."""

import base64
import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Any

import msgspec

from ingest.readers.traces import events
from ingest.records import Record, Reject, Span, to_json
from ingest.source import Source

READS_LINES_APART = True

_KINDS = ("unspecified", "internal", "server", "client", "producer", "consumer")
_STATUSES = ("unset", "ok", "error")
_BASE64_ID = re.compile(r"[\w+/-]{22}==|[\w+/-]{11}=", re.ASCII)
_EMPTY = re.compile(rb"(\xef\xbb\xbf)?[\s\[]*\{\s*\}")
_HEX = re.compile(r"[0-9a-fA-F]+")


class _Message(msgspec.Struct, rename="camel", gc=False):
    pass


class _Value(_Message):
    string_value: Any = None
    int_value: Any = None
    double_value: Any = None
    bool_value: Any = None
    bytes_value: Any = None
    array_value: "_Array | None" = None
    kvlist_value: "_Pairs | None" = None


class _Attribute(_Message):
    key: str = ""
    value: _Value | None = None


class _Array(_Message):
    values: list[_Value] | None = None


class _Pairs(_Message):
    values: list[_Attribute] | None = None


class _Status(_Message):
    code: int | str | None = None
    message: str | None = None


class _Event(_Message):
    name: str | None = None
    time_unix_nano: Any = None
    attributes: list[_Attribute] | None = None


class _Link(_Message):
    trace_id: Any = None
    span_id: Any = None
    attributes: list[_Attribute] | None = None


class _Span(_Message):
    trace_id: Any = None
    span_id: Any = None
    parent_span_id: Any = None
    name: Any = None
    kind: int | str | None = None
    start_time_unix_nano: Any = None
    end_time_unix_nano: Any = None
    status: _Status | None = None
    attributes: list[_Attribute] | None = None
    events: list[_Event] | None = None
    links: list[_Link] | None = None
    dropped_attributes_count: int | str | None = None
    dropped_events_count: int | str | None = None


class _Scope(_Message):
    name: str | None = None


class _ScopeSpans(_Message):
    scope: _Scope | None = None
    instrumentation_library: _Scope | None = None
    spans: list[_Span] | None = None


class _Resource(_Message):
    attributes: list[_Attribute] | None = None


class _ResourceSpans(_Message):
    resource: _Resource | None = None
    scope_spans: list[_ScopeSpans] | None = None
    instrumentation_library_spans: list[_ScopeSpans] | None = None


class _Log(_Message):
    trace_id: Any = None
    span_id: Any = None
    event_name: str | None = None
    time_unix_nano: Any = None
    observed_time_unix_nano: Any = None
    attributes: list[_Attribute] | None = None
    body: _Value | None = None


class _ScopeLogs(_Message):
    log_records: list[_Log] | None = None


class _ResourceLogs(_Message):
    scope_logs: list[_ScopeLogs] | None = None


class _Request(_Message):
    resource_spans: list[_ResourceSpans] | None = None
    batches: list[_ResourceSpans] | None = None
    # Tempo's API and Jaeger's third wrap the request.
    trace: "_Request | None" = None
    result: "_Request | None" = None
    # The Collector may write all three signals to one file.
    resource_logs: list[_ResourceLogs] | None = None
    resource_metrics: Any = None


_REQUEST_KEYS = {*_Request.__struct_fields__, *_Request.__struct_encode_fields__}


def recognises(source: Source) -> bool:
    first = source.first
    wrapped = first.get("trace") or first.get("result")
    keys = {*first, *(wrapped if isinstance(wrapped, dict) else ())}
    if keys & {"resourceLogs", "resourceMetrics"} or _EMPTY.match(source.head):
        requests = source.json_values(_Request)
        return any(request.resource_spans or any(_logs(0, request)) for _, request in requests)
    return bool(keys & {"resourceSpans", "resource_spans", "batches"})


def read(source: Source) -> Iterator[Record]:
    unknown: set[int] = set()

    def translate(line: int, request: _Request) -> Iterator[Record]:
        if request == _Request():
            unknown.add(line)
        return _spans(line, request)

    if "resource_spans" in source.first:
        yield from source.each(
            lambda n, r: translate(n, msgspec.convert(_in_camel_case(r), _Request))
        )
    else:
        yield from source.each(translate, _Request)
    # An exporter with nothing to send writes {}. Only a second look tells it from other JSON.
    for line, value in source.json_values() if unknown else ():
        if line in unknown and value and _REQUEST_KEYS.isdisjoint(value):
            yield Reject(line, "it holds no resourceSpans.")


def spans_of(line: int, request: dict[str, Any]) -> Iterator[Record]:
    """The spans of one request in OTLP's JSON form, for readers of its other encodings."""
    return _spans(line, msgspec.convert(request, _Request))


def hex_id(given: Any) -> str | None:
    """Hex is valid base64 too, so only the padding at the end tells them apart."""
    if not given:
        return None
    text = str(given)
    if text[-1] == "=" and _BASE64_ID.fullmatch(text):
        text = base64.urlsafe_b64decode(text).hex()
    elif not text.islower() and _HEX.fullmatch(text):
        text = text.lower()
    return text if text.strip("0") else None


def _spans(line: int, request: _Request) -> Iterator[Record]:
    request = request.trace or request.result or request
    groups = request.resource_spans or request.batches
    if request.resource_logs and (logs := list(_logs(line, request))):
        yield from logs
        yield events.JOINED_LATER
    for group in groups or ():
        resource = _attributes(group.resource and group.resource.attributes)
        for scoped in group.scope_spans or group.instrumentation_library_spans or ():
            scope = scoped.scope or scoped.instrumentation_library
            for span in scoped.spans or ():
                try:
                    yield _span(line, span, resource, scope.name if scope else None)
                except (ValueError, TypeError, ArithmeticError):
                    yield Reject(line, "a span's time or integer is not a number.", to_json(span))


def _logs(line: int, request: _Request) -> Iterator[Span]:
    scopes = (scoped for group in request.resource_logs or () for scoped in group.scope_logs or ())
    for log in (log for scoped in scopes for log in scoped.log_records or ()):
        attributes = _attributes(log.attributes)
        name = log.event_name or attributes.get("event.name")
        if events.is_of_an_agent(name) and (trace_id := hex_id(log.trace_id)):
            time_ns = _nanoseconds(log.time_unix_nano) or _nanoseconds(log.observed_time_unix_nano)
            attributes |= events.in_body(log.body and _plain(log.body))
            yield events.logged(line, (trace_id, hex_id(log.span_id)), time_ns, name, attributes)


def _span(line: int, span: _Span, resource: dict[str, Any], scope: str | None) -> Span:
    status, attributes = span.status, _attributes(span.attributes)
    # Under the names that OpenTelemetry gives these counts in formats that have no field for them.
    if span.dropped_attributes_count and int(span.dropped_attributes_count):
        attributes["otel.dropped_attributes_count"] = int(span.dropped_attributes_count)
    if span.dropped_events_count and int(span.dropped_events_count):
        attributes["otel.dropped_events_count"] = int(span.dropped_events_count)
    return Span(
        line=line,
        trace_id=hex_id(span.trace_id),
        span_id=hex_id(span.span_id),
        parent_span_id=hex_id(span.parent_span_id),
        name=span.name,
        kind=_enum(span.kind, _KINDS),
        start_ns=_nanoseconds(span.start_time_unix_nano),
        end_ns=_nanoseconds(span.end_time_unix_nano),
        status=_enum(status.code, _STATUSES) if status else "unset",
        status_message=status.message if status else None,
        attributes=attributes,
        resource=resource,
        scope=scope,
        events=[_event(event) for event in span.events] if span.events else (),
        links=[_link(link) for link in span.links] if span.links else (),
    )


def _event(event: _Event) -> dict[str, Any]:
    time_ns = _nanoseconds(event.time_unix_nano)
    return {"name": event.name, "time_ns": time_ns, "attributes": _attributes(event.attributes)}


def _link(link: _Link) -> dict[str, Any]:
    ids = {"trace_id": hex_id(link.trace_id), "span_id": hex_id(link.span_id)}
    return {**ids, "attributes": _attributes(link.attributes)}


def _attributes(attributes: Any) -> dict[str, Any]:
    return {
        attribute.key: value.string_value or _plain(value)
        for attribute in attributes or ()
        if (value := attribute.value)
    }


def _plain(value: _Value) -> Any:
    if value.int_value is not None:
        return int(value.int_value)
    if value.array_value:
        return [_plain(item) for item in value.array_value.values or ()]
    if value.kvlist_value:
        return _attributes(value.kvlist_value.values)
    scalars = (value.string_value, value.double_value, value.bool_value, value.bytes_value)
    return next((scalar for scalar in scalars if scalar is not None), None)


def _nanoseconds(given: Any) -> int | None:
    try:
        return int(given or 0) or None
    except ValueError:
        return int(min(Decimal(given), Decimal(2**63))) or None


@lru_cache(maxsize=64)
def _enum(given: int | str | None, names: tuple[str, ...]) -> str:
    """From a number, or from a name such as STATUS_CODE_ERROR."""
    if isinstance(given, str):
        name = given.rpartition("_")[2].lower()
        return name if name in names else _enum(int(name) if name.isdecimal() else 0, names)
    return names[given] if given and 0 < given < len(names) else names[0]


def _in_camel_case(value: Any) -> Any:
    """Protobuf's own field names. Attribute names are values, so they are left alone."""
    if isinstance(value, dict):
        return {
            re.sub(r"_(.)", lambda found: found[1].upper(), key): _in_camel_case(member)
            for key, member in value.items()
        }
    return [_in_camel_case(item) for item in value] if isinstance(value, list) else value
