"""Writes OTLP spans again as each cloud would export them, and synthetic OMOP and HL7 files."""

import json
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, date, datetime, timedelta
from itertools import groupby
from pathlib import Path
from typing import Any

Json = dict[str, Any]

_CONTENT = {
    "input": ("gen_ai.input.messages", "gen_ai.tool.call.arguments"),
    "output": ("gen_ai.output.messages", "gen_ai.tool.call.result"),
}
_DATADOG_KINDS = {"chat": "llm", "execute_tool": "tool", "invoke_agent": "agent"}
_AZURE_COLUMNS = "TimeGenerated OperationId Id ParentId Name DurationMs Success Properties"


def write_traces(path: Path, cloud: str, requests: Iterable[Json]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        for request in requests:
            file.writelines(json.dumps(value) + "\n" for value in CLOUDS[cloud](_spans(request)))
    return path


def write_omop(path: Path, visits: int) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.write(
            "visit_occurrence_id,person_id,visit_concept_id,visit_start_date,visit_start_datetime,"
            "visit_end_date,visit_end_datetime,visit_type_concept_id,provider_id,care_site_id,"
            "visit_source_value,visit_source_concept_id,admitted_from_concept_id,"
            "admitted_from_source_value,discharged_to_concept_id,discharged_to_source_value,"
            "preceding_visit_occurrence_id\n"
        )
        for n in range(1, visits + 1):
            start, end = (date(2025, 1, 1) + timedelta(n % 360 + days) for days in (0, 3))
            file.write(
                f"{n},{n // 3 + 1},9201,{start},{start} 08:{n % 60:02}:00,{end},{end} 15:00:00,"
                f"32817,{n % 500},{n % 9},Inpatient,0,8536,Home,8536,Home,\n"
            )
    return path


def write_hl7(path: Path, messages: int) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        for n in range(messages):
            time = f"{date(2025, 1, 1) + timedelta(n // 2 % 360 + 3 * (n % 2)):%Y%m%d}0830"
            event = "A03" if n % 2 else "A01"
            file.write(
                f"MSH|^~\\&|ADT|North|Baton||{time}||ADT^{event}|{n}|P|2.5.1\rEVN|{event}|{time}\r"
                f"PID|1||P{n // 6}^^^North^MR||Synthetic^Patient||19560324|F|||1 Main St^^Town\r"
                f"PV1|1|I|4W^12^1^North|E|||1^Synthetic^Doctor{'|' * 12}V{n // 2}"
                f"{'|' * (25 + n % 2)}{time}\rDG1|1||I50.9^Heart failure^I10|||F\r"
            )
    return path


def _spans(request: Json) -> Iterator[Json]:
    def plain(holder: Json) -> Json:
        return {a["key"]: next(iter(a["value"].values())) for a in holder.get("attributes", ())}

    for group in request["resourceSpans"]:
        for span in (span for scoped in group["scopeSpans"] for span in scoped["spans"]):
            yield {
                **span,
                "start": int(span["startTimeUnixNano"]),
                "end": int(span["endTimeUnixNano"]),
                "failed": span.get("status", {}).get("code") == 2,
                "attributes": plain(group.get("resource", {})) | plain(span),
            }


def _iso(nanoseconds: int) -> str:
    return (
        datetime.fromtimestamp(0, UTC) + timedelta(microseconds=nanoseconds // 1000)
    ).isoformat()


def _content(attributes: Json, side: str) -> Any:
    return next((attributes.pop(name) for name in _CONTENT[side] if name in attributes), None)


def _agentcore(spans: Iterable[Json]) -> Iterator[Json]:
    for span in spans:
        ids = {name: span.get(name) for name in ("traceId", "spanId")}
        body = {
            side: {"messages": [{"role": role, "content": {"content": text}}]}
            for side, role in (("input", "user"), ("output", "assistant"))
            if (text := _content(span["attributes"], side))
        }
        yield {
            **ids,
            "parentSpanId": span.get("parentSpanId"),
            "name": span["name"],
            "startTimeUnixNano": span["start"],
            "endTimeUnixNano": span["end"],
            "attributes": span["attributes"],
            "status": {"code": "ERROR" if span["failed"] else "OK"},
        }
        if body:
            yield {**ids, "timeUnixNano": span["end"], "body": body, "attributes": {}}


def _app_insights(spans: Iterable[Json]) -> Iterator[Json]:
    rows = [
        [
            _iso(span["start"]),
            span["traceId"],
            span["spanId"],
            span.get("parentSpanId") or span["traceId"],
            span["name"],
            (span["end"] - span["start"]) / 1e6,
            not span["failed"],
            json.dumps(span["attributes"]),
        ]
        for span in spans
    ]
    yield {"tables": [{"columns": [{"name": n} for n in _AZURE_COLUMNS.split()], "rows": rows}]}


def _cloud_trace(spans: Iterable[Json]) -> Iterator[Json]:
    def one(span: Json) -> Json:
        return {
            "spanId": str(int(span["spanId"], 16)),
            "parentSpanId": str(int(span.get("parentSpanId") or "0", 16)),
            "name": span["name"],
            "startTime": _iso(span["start"]),
            "endTime": _iso(span["end"]),
            "labels": span["attributes"] | ({"/error/message": "failed"} if span["failed"] else {}),
        }

    traces = groupby(spans, lambda span: span["traceId"])
    yield {"traces": [{"projectId": "p", "traceId": t, "spans": [*map(one, s)]} for t, s in traces]}


def _datadog(spans: Iterable[Json]) -> Iterator[Json]:
    def one(span: Json) -> Json:
        given, parent = span["attributes"], span.get("parentSpanId")
        name = given.pop("gen_ai.tool.name", None) or given.pop("gen_ai.agent.name", span["name"])
        return {
            "trace_id": span["traceId"],
            "span_id": str(int(span["spanId"], 16)),
            "parent_id": str(int(parent, 16)) if parent else "undefined",
            "name": name,
            "span_kind": _DATADOG_KINDS.get(given.pop("gen_ai.operation.name", ""), "task"),
            "start_ns": span["start"],
            "duration": span["end"] - span["start"],
            "status": "error" if span["failed"] else "ok",
            "model_name": given.pop("gen_ai.request.model", None),
            **{side: {"value": _content(given, side)} for side in _CONTENT},
            "metrics": {
                f"{side}_tokens": int(given.pop(f"gen_ai.usage.{side}_tokens"))
                for side in _CONTENT
                if f"gen_ai.usage.{side}_tokens" in given
            },
            "metadata": given,
        }

    yield {"data": [{"type": "span", "attributes": one(span)} for span in spans]}


CLOUDS: dict[str, Callable[[Iterable[Json]], Iterator[Json]]] = {
    "agentcore": _agentcore,
    "app-insights": _app_insights,
    "cloud-trace": _cloud_trace,
    "datadog": _datadog,
}
