"""Writes spans as OTLP/JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

import msgspec

from ingest.checks.spans import check_spans
from ingest.readers.traces.otlp import spans_of
from ingest.records import Reject, Span

Json = dict[str, Any]

EPISODE_ID = "baton.episode.id"

_INTERNAL, _ERROR = 1, 2


@dataclass
class Trace:
    """Collects spans. Times are nanoseconds since 1970."""

    trace_id: str
    dice: Random
    spans: list[Json] = field(default_factory=list)

    def new_id(self) -> str:
        return hex_id(self.dice, 16)

    def add(
        self,
        name: str,
        parent: str | None,
        times: tuple[int, int],
        attributes: Mapping[str, object],
        *,
        span_id: str | None = None,
        error: str | None = None,
    ) -> str:
        span_id = span_id or self.new_id()
        self.spans.append(
            {
                "traceId": self.trace_id,
                "spanId": span_id,
                "parentSpanId": parent or "",
                "name": name,
                "kind": _INTERNAL,
                "startTimeUnixNano": str(times[0]),
                "endTimeUnixNano": str(times[1]),
                "attributes": key_values(attributes),
                "status": {"code": _ERROR, "message": error} if error else {},
            }
        )
        return span_id

    def resource_spans(self, resource: Mapping[str, object]) -> Json:
        return {
            "resource": {"attributes": key_values(resource)},
            "scopeSpans": [{"scope": {"name": "baton.bench"}, "spans": self.spans}],
        }


def hex_id(dice: Random, digits: int) -> str:
    return f"{dice.getrandbits(4 * digits):0{digits}x}"


def in_episode(group: Json, episode_id: str) -> Json:
    """Names the episode on the resource, so spans join it even if they lost the trace context."""
    given = (group.get("resource") or {}).get("attributes") or []
    others = [pair for pair in given if pair.get("key") != EPISODE_ID]
    return {**group, "resource": {"attributes": [*others, *key_values({EPISODE_ID: episode_id})]}}


def fault_in(groups: list[Json]) -> str | None:
    """Why a load would reject any of an agent's spans, if it would."""
    records = list(spans_of(1, {"resourceSpans": groups}))
    _, rejects = check_spans([record for record in records if isinstance(record, Span)])
    return next((each.reason for each in (*records, *rejects) if isinstance(each, Reject)), None)


def tool_attributes(name: str, arguments: object, result: object) -> Json:
    return {
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": name,
        "gen_ai.tool.call.arguments": arguments,
        "gen_ai.tool.call.result": result,
    }


def handoff_attributes(
    sender: str, receiver: str, receiver_kind: str, handoff_type: str, content: object
) -> Json:
    return {
        "baton.handoff.from": sender,
        "baton.handoff.to": receiver,
        "baton.handoff.to_kind": receiver_kind,
        "baton.handoff.type": handoff_type,
        "baton.handoff.content": content,
    }


def key_values(attributes: Mapping[str, object]) -> list[Json]:
    return [
        {"key": key, "value": _any_value(value)}
        for key, value in attributes.items()
        if value is not None
    ]


def _any_value(value: object) -> Json:
    if isinstance(value, str):
        return {"stringValue": value}
    if type(value) is int:
        return {"intValue": str(value)}
    return {"stringValue": msgspec.json.encode(value).decode()}
