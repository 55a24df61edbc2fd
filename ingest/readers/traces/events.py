"""Events that travel apart from their span, as log records, and events that hold a score."""

import hashlib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any, TypeGuard

import msgspec

from ingest.columns import EPISODE_QUESTIONS, OUR_QUESTIONS, snake
from ingest.readers.traces.fields import IS_PARTIAL, Fields, dig
from ingest.records import Note, Record, Row, Span

# The `kind` of a row of raw.spans that is no span, but holds events of its parent.
LOG = "log"
# OpenTelemetry's event for all that a call was given and gave back.
DETAILS = "gen_ai.client.inference.operation.details"
EVALUATION = "gen_ai.evaluation.result"

JOINED_LATER = Note(
    "It holds log records, which are counted here as spans. "
    "The build joins each to its span, whichever is loaded first."
)
_VERDICTS = {"pass": True, "passed": True, "yes": True, "true": True}
_VERDICTS |= {"fail": False, "failed": False, "no": False, "false": False}


def is_of_an_agent(name: object) -> TypeGuard[str]:
    """An application's other logs say nothing that Baton reads, and are not stored."""
    return isinstance(name, str) and (name.startswith("gen_ai.") or name == "exception")


def logged(
    line: int,
    ids: tuple[str | None, str | None],
    time_ns: int | None,
    name: str,
    attributes: Fields,
    *,
    is_partial: bool = False,
) -> Span:
    """An event of the span with these ids. The same record gets the same id in every export."""
    events = [{"name": name, "time_ns": time_ns, "attributes": attributes}]
    if is_partial:
        events.append({"name": IS_PARTIAL, "time_ns": time_ns, "attributes": {"value": True}})
    own_id = hashlib.sha256(msgspec.json.encode([ids, events], enc_hook=str)).hexdigest()[:32]
    return Span(
        line=line,
        trace_id=ids[0],
        span_id=own_id,
        parent_span_id=ids[1],
        name=name,
        kind=LOG,
        start_ns=time_ns,
        events=events,
    )


def in_body(body: Any) -> dict[str, Any]:
    """The attributes that a span's event would have, from the body of a message's log record."""
    if not isinstance(body, dict):
        return {} if body is None else {"content": body}
    if calls := body.get("tool_calls"):
        # The arguments of an earlier call were sent to the model too.
        return {**body, "content": [part for part in (body.get("content"), calls) if part]}
    return {**body, "message": dig(body, "message", "content") or body.get("message")}


def with_evaluations(records: Iterable[Record]) -> Iterator[Record]:
    """The records, and a label for each evaluation among their events."""
    for record in records:
        yield record
        if type(record) is Span and record.events:
            for event in record.events:
                if event.get("name") == EVALUATION:
                    yield from _label(record, event)


def _label(span: Span, event: Fields) -> Iterator[Row]:
    given = event.get("attributes") or {}
    name = str(given.get("gen_ai.evaluation.name") or "")
    score, word = (given.get(f"gen_ai.evaluation.score.{part}") for part in ("value", "label"))
    if snake(name) in OUR_QUESTIONS:
        # A yes-or-no question may be scored on any scale. The word says which side it fell on.
        score = _VERDICTS.get(str(word).lower(), score)
    # An evaluator that failed gave no verdict.
    if not name or given.get("error.type") or (score is None and word is None):
        return
    span_id = span.parent_span_id if span.kind == LOG else span.span_id
    time_ns = event.get("time_ns") or span.start_ns
    cells = {
        "target_id": span.trace_id if snake(name) in EPISODE_QUESTIONS or not span_id else span_id,
        "name": name,
        "value": word if score is None else score,
        # The event does not say who judged, so it ranks below labels known to be a person's.
        "annotator": given.get("gen_ai.evaluator.name") or "evaluation_event",
        "annotator_kind": "llm",
        "annotated_at": datetime.fromtimestamp(time_ns / 1e9, UTC) if time_ns else None,
        "comment": given.get("gen_ai.evaluation.explanation"),
    }
    yield Row("annotations", cells, span.line)
