"""Azure Application Insights: the result of a query, under its workspace or its classic names."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

from ingest.checks.times import DAY_OR_MONTH, parse_time
from ingest.errors import InputError
from ingest.readers.traces import events
from ingest.readers.traces.fields import (
    IS_PARTIAL,
    Fields,
    as_fields,
    dig,
    each_of,
    first_fields,
    is_cut,
    items_of,
    nanoseconds,
    parsed,
)
from ingest.records import Note, Record, Span
from ingest.source import Source

# A column's classic name, and AppGenAIContent's, to its name in a workspace. All are squeezed.
_NAMES = {
    "timestamp": "timegenerated",
    "duration": "durationms",
    "traceid": "operationid",
    "operationparentid": "parentid",
    "customdimensions": "properties",
    "cloudrolename": "approlename",
    "applicationversion": "appversion",
}
_CONTENT = {
    "inputmessages": "gen_ai.input.messages",
    "outputmessages": "gen_ai.output.messages",
    "systeminstructions": "gen_ai.system_instructions",
    "toolcallarguments": "gen_ai.tool.call.arguments",
    "toolcallresult": "gen_ai.tool.call.result",
}
# The exporter's limits on a value: any, one of GenAI content, and the same with its limit raised.
_LIMITS = (8 * 1024, 256 * 1024, 4 * 1024 * 1024)
_REQUESTS = ("AppRequests", "request")

_Clock = Callable[[Any], int | None]


def recognises(source: Source) -> bool:
    columns = dig(source.first, "tables", 0, "columns")
    given = [dig(c, "name") for c in columns] if isinstance(columns, list) else first_fields(source)
    names = {_name(str(name)) for name in given}
    is_span_or_event = "parentid" in names and not names.isdisjoint(("properties", "durationms"))
    is_content = "spanid" in names and not names.isdisjoint(_CONTENT)
    return {"operationid", "timegenerated"} <= names and (is_span_or_event or is_content)


def read(source: Source) -> Iterator[Record]:
    if source.first.get("error"):
        yield Note(
            "Azure marked this result as partial, so spans are missing. "
            "Query a shorter time, and load each part."
        )
    has_logs = False
    for record in each_of(_rows(source), partial(_row, _clock(source))):
        has_logs = has_logs or (type(record) is Span and record.kind == events.LOG)
        yield record
    if has_logs:
        yield events.JOINED_LATER


@lru_cache(maxsize=1_000)
def _name(column: str) -> str:
    name = re.sub(r"\[.*\]|[\W_]", "", column.lower())
    return _NAMES.get(name, name)


def _rows(source: Source) -> Iterator[tuple[int, Any]]:
    if "tables" not in source.first:
        for line, row in items_of(source):
            # The command line prints an empty cell as None.
            yield line, {_name(name): cell for name, cell in row.items() if cell != "None"}
        return
    for line, result in source.json_values():
        for table in result["tables"]:
            names = [_name(column["name"]) for column in table["columns"]]
            yield from ((line, dict(zip(names, row, strict=False))) for row in table["rows"])


def _clock(source: Source) -> _Clock:
    """The portal's CSV writes times as the browser's language does."""
    if any("[local" in str(name).lower() for name in first_fields(source)):
        raise InputError(
            "its times are local, with no zone. Show UTC in the portal, and export it."
        )
    order = source.options.date_order
    for _, row in () if "tables" in source.first else _rows(source):
        time = str(row.get("timegenerated"))
        if not (found := re.match(DAY_OR_MONTH, time)):
            break
        # Only American English writes 3/2/2026, 1:00:00 PM, with no zero and in capitals.
        is_american = re.fullmatch(r"[1-9]\d?/[1-9]\d?/\d{4}, .*[AP]M", time)
        if order or is_american or max(int(found[1]), int(found[2])) > 12:
            return partial(_written_time, order or ("dmy" if int(found[1]) > 12 else "mdy"))
    else:
        if "tables" not in source.first and any(_rows(source)):
            raise InputError(
                "no date in it says whether the day or the month comes first. "
                "Add --date-order dmy or mdy."
            )
    return nanoseconds


def _written_time(order: str, text: str) -> int | None:
    return nanoseconds(parse_time(text, order)[0])


def _row(clock: _Clock, line: int, row: Fields) -> Iterator[Record]:
    time_ns, trace_id = clock(row["timegenerated"]), row["operationid"]
    attributes = as_fields(row.get("properties"))
    content = {ours: row[theirs] for theirs, ours in _CONTENT.items() if row.get(theirs)}
    if row.get("id") and row.get("durationms") is not None:
        yield _span(line, row, time_ns, _without_pointers(attributes) | content)
        if float(row.get("itemcount") or 1) > 1:
            yield Note("Azure sampled these traces, so totals are too low. Set its ratio to 1.")
        return
    name = attributes.get("event.name") or row.get("message") or row.get("name")
    if content:
        name, attributes = events.DETAILS, content
    elif "outermessage" in row and (kind := row.get("exceptiontype") or row.get("outertype")):
        name = "exception"
        attributes |= {"exception.type": kind, "exception.message": row["outermessage"]}
    if trace_id and events.is_of_an_agent(name):
        ids = trace_id, _id(row.get("spanid") or row.get("parentid"))
        is_partial = is_cut(attributes, *_LIMITS)
        # Azure's own SDKs keep a message's body in one attribute, and the exporter in the message.
        body = attributes.pop("gen_ai.event.content", None)
        body = body or (row.get("message") if row.get("message") != name else None)
        attributes |= events.in_body(parsed(body))
        yield events.logged(line, ids, time_ns, str(name), attributes, is_partial=is_partial)


def _span(line: int, row: Fields, start_ns: int | None, attributes: dict[str, Any]) -> Span:
    if is_cut(attributes, *_LIMITS):
        attributes[IS_PARTIAL] = True
    if session := row.get("sessionid"):
        attributes.setdefault("session.id", session)
    for name in ("baton.expected_tools", "baton.milestones"):
        # The exporter prints a list as Python does.
        if str(attributes.get(name)).startswith(("('", "['")):
            attributes[name] = re.findall(r"'([^']*)'", attributes[name])
    links = parsed(attributes.pop("_MS.links", None)) or ()
    parent = _id(row.get("parentid"))
    return Span(
        line=line,
        trace_id=row["operationid"],
        span_id=_id(row["id"]),
        parent_span_id=None if parent == row["operationid"] else parent,
        name=row.get("name"),
        kind="server" if (row.get("itemtype") or row.get("type")) in _REQUESTS else "internal",
        start_ns=start_ns,
        end_ns=start_ns and start_ns + round(float(row["durationms"]) * 1e6),
        status="error" if str(row.get("success")).lower() in ("false", "0") else "unset",
        attributes=attributes,
        resource=_resource(row.get("approlename"), row.get("appversion")),
        links=[{"trace_id": link["operation_Id"], "span_id": link["id"]} for link in links],
    )


@lru_cache(maxsize=100)
def _resource(service: str | None, version: str | None) -> dict[str, str]:
    given = {"service.name": service, "service.version": version}
    return {name: value for name, value in given.items() if value}


def _without_pointers(attributes: dict[str, Any]) -> dict[str, Any]:
    """Where content went to AppGenAIContent, its attribute is left with a pointer to it."""
    if content_id := attributes.get("_MS.GenAIContentId"):
        for name in _CONTENT.values():
            text = attributes.get(name)
            if isinstance(text, str) and (content_id in text or "genaicontent" in text.lower()):
                del attributes[name]
    return attributes


def _id(given: str | None) -> str | None:
    """Older SDKs write a span's id as `|trace.span.`."""
    return given.rstrip(".").rpartition(".")[2] if given and given[0] == "|" else given
