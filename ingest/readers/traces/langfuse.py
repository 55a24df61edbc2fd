"""Langfuse: a trace's download or SDK dump, and tables of traces, observations and scores."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

from ingest.readers.traces.fields import (
    Fields,
    as_fields,
    dig,
    each_of,
    first_fields,
    items_of,
    nanoseconds,
    parsed,
    prefixed,
    unquoted,
    usage,
)
from ingest.records import Note, Record, Row, Span
from ingest.source import Source

_ANNOTATOR_KINDS = {"ANNOTATION": "human", "EVAL": "llm", "API": "code"}
_TYPES = ("SPAN", "GENERATION", "EVENT", "AGENT", "TOOL", "CHAIN")
_OWN_FIELDS = ("id", "trace_id", "parent_observation_id", "name", "start_time", "end_time")
_OF_ITS_OBSERVATIONS = (
    "observations",
    "scores",
    "usage",
    "usage_details",
    "prompt_tokens",
    "completion_tokens",
)
_BULKY_FIELDS = ("observations", "scores", "metadata", "input", "output")
_OUTPUT_COUNT = re.compile("output|completion|candidates|reason|thought|thinking")
_INPUT_COUNT = re.compile("input|prompt|cache")
_CACHE_WRITE = re.compile("cache_?(creation|write)")


def recognises(source: Source) -> bool:
    item = _snake_case(first_fields(source, "data"))
    trace = as_fields(item.get("trace")) or item
    has_list = isinstance(item.get("observations", trace.get("observations")), list)
    is_trace = {"id", "timestamp"} <= trace.keys() and (has_list or "bookmarked" in trace)
    is_observation = {"trace_id", "start_time"} <= item.keys() and (
        "parent_observation_id" in item or item.get("type") in _TYPES
    )
    return is_trace or is_observation or _is_score(item) or _is_download(item)


def read(source: Source) -> Iterator[Record]:
    return each_of(items_of(source, "data"), _item)


def _is_score(item: Fields) -> bool:
    return {"id", "name", "source", "data_type"} <= item.keys()


def _is_download(item: Fields) -> bool:
    """The newer download of a trace has no record of the trace itself."""
    first = _snake_case(as_fields(dig(item, "observations", 0)))
    return not item.keys() & {"trace", "timestamp"} and {"trace_id", "start_time"} <= first.keys()


def _item(line: int, given: Fields) -> Iterator[Record]:
    item = _snake_case(given)
    if "start_time" in item:
        yield from _observation({}, line, item)
    elif _is_score(item):
        yield from _score(line, item)
    elif _is_download(item):
        yield from each_of(((line, o) for o in item["observations"]), partial(_observation, {}))
        yield from each_of(((line, score) for score in item.get("scores") or ()), _score)
    else:
        yield from _trace(line, item)


def _trace(line: int, item: Fields) -> Iterator[Record]:
    trace = _snake_case(item.get("trace") or item)
    listed = parsed(item.get("observations") or trace.get("observations")) or ()
    observations = [each for each in listed if not isinstance(each, str)]
    if not observations and (listed or "observations" not in {*item, *trace}):
        yield Note(
            "Its traces come without their observations, which hold the calls and hand-offs. "
            "Export the observations as well, and load both."
        )
    # Alone, a trace is one span. That gives its session and release to observations loaded apart.
    alone = {**trace, "start_time": trace["timestamp"], **dict.fromkeys(_OF_ITS_OBSERVATIONS)}
    numbered = ((line, observation) for observation in observations or [alone])
    yield from each_of(numbered, partial(_observation, trace))
    scores = parsed(item.get("scores") or trace.get("scores")) or ()
    yield from each_of(((line, score) for score in scores), _score)


def _observation(trace: Fields, line: int, given: Fields) -> Iterator[Record]:
    fields = _snake_case(given)
    metadata = as_fields(fields.pop("metadata", None))
    # What came in through OpenTelemetry keeps its own attributes here.
    original = _taken_from(metadata, "attributes")
    resource = _taken_from(metadata, "resourceAttributes")
    about_trace = as_fields(trace.get("metadata"))
    _taken_from(about_trace, "attributes")
    resource = _taken_from(about_trace, "resourceAttributes") | resource
    texts = {side: parsed(fields.get(side)) for side in ("input", "output")}
    yield Span(
        line=line,
        trace_id=fields.get("trace_id") or trace["id"],
        span_id=fields["id"],
        parent_span_id=fields.get("parent_observation_id"),
        name=fields.get("name"),
        start_ns=nanoseconds(fields["start_time"]),
        end_ns=nanoseconds(fields.get("end_time")),
        status="error" if fields.get("level") == "ERROR" else "unset",
        status_message=fields.get("status_message"),
        attributes={
            **original,
            **prefixed("langfuse.observation", {**fields, **texts}, without=_OWN_FIELDS),
            **prefixed("langfuse.observation.metadata", metadata),
            **_usage(fields),
            **_untyped_tool(fields, metadata, texts["output"]),
        },
        resource={
            **resource,
            **prefixed("langfuse.trace", trace, without=_BULKY_FIELDS),
            **prefixed("langfuse.trace.metadata", about_trace),
            "langfuse.session.id": trace.get("session_id") or fields.get("session_id"),
            "langfuse.release": trace.get("release") or fields.get("release"),
        },
    )


def _untyped_tool(fields: Fields, metadata: Fields, output: Any) -> dict[str, Any]:
    """The JavaScript handler gives a LangChain tool the type of any step. Its answer tells."""
    node, name = metadata.get("langgraph_node"), fields.get("name")
    if fields.get("type") != "SPAN" or name == node:
        return {}
    message = as_fields(dig(output, "kwargs") or output)
    is_in_tools = node == "tools" and not str(name).startswith(("Runnable", "Branch", "Channel"))
    # A tool that failed has no answer, and one that hands off answers with a command.
    has_none = fields.get("level") == "ERROR" or {"goto", "update"} <= message.keys()
    if "tool_call_id" not in message and not (is_in_tools and has_none):
        return {}
    return {
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": name,
        "gen_ai.tool.call.result": message.get("content"),
    }


def _taken_from(metadata: dict[str, Any], nest: str) -> dict[str, Any]:
    """Removes and returns a nested object, which version 4 spreads over dotted keys."""
    flat = [key for key in metadata if key.startswith(f"{nest}.")]
    spread = {key.partition(".")[2]: metadata.pop(key) for key in flat}
    return as_fields(metadata.pop(nest, None)) | spread


def _usage(fields: Fields) -> dict[str, Any]:
    """Langfuse's `input` leaves out what was cached, and its `output` the reasoning."""
    older = as_fields(fields.get("usage"))
    given = _snake_case(as_fields(fields.get("usage_details"))) or {
        side: older.get(side) or fields.get(f"{name}_tokens") or fields.get(f"{side}_usage")
        for side, name in (("input", "prompt"), ("output", "completion"))
    }
    counts = {n: int(c) for n, c in given.items() if c is not None and not isinstance(c, dict)}
    total = next((counts.pop(name) for name in list(counts) if name.startswith("total")), None)
    outputs = {name: n for name, n in counts.items() if _OUTPUT_COUNT.search(name)}
    inputs = {k: n for k, n in counts.items() if k not in outputs and _INPUT_COUNT.search(k)}
    # Each token should be under one name only. The total shows where a detail is in the count too.
    readings = [
        (whole_input, whole_output)
        for whole_input in (sum(inputs.values()), _plain_count(inputs))
        for whole_output in (sum(outputs.values()), _plain_count(outputs))
    ]
    sides = next((reading for reading in readings if sum(reading) == total), readings[0])
    written = [n for name, n in inputs.items() if _CACHE_WRITE.search(name)]
    read = [n for name, n in inputs.items() if re.search("cache_read|cached", name)]
    if not any(sides):
        return {}
    return usage(*sides, cache_read=max(read, default=None), cache_write=sum(written) or None)


def _plain_count(counts: dict[str, int]) -> int:
    plain = "(input|prompt|output|completion|candidates)(_tokens|_token_count)?"
    return next((n for name, n in counts.items() if re.fullmatch(plain, name)), 0)


def _score(line: int, given: Any) -> Iterator[Record]:
    if not isinstance(given, dict):
        return
    score = _snake_case(given)
    is_numeric = score.get("data_type", "NUMERIC") == "NUMERIC"
    value = score.get("value") if is_numeric else score.get("string_value") or score.get("value")
    if value is None:
        return
    subject = as_fields(score.get("subject"))
    targets = [score.get(f"{kind}_id") for kind in ("observation", "trace", "session")]
    target = next(filter(None, [subject.get("id"), *targets]), None)
    if subject.get("kind") == "experiment" or (not target and score.get("dataset_run_id")):
        yield Note("Scores of a whole experiment belong to no episode, and were left out.")
        return
    source = score.get("source") or "API"
    author = score.get("author_user_id") or score.get("author_user_name")
    if source == "ANNOTATION" and not author:
        yield Note(
            "Some reviewers' scores name no author, so they count as one reviewer's. "
            "Export them with authorUserId."
        )
    cells = {
        "target_id": target,
        "name": score["name"],
        "value": value,
        "annotator": author or f"langfuse_{source.lower()}",
        "annotator_kind": _ANNOTATOR_KINDS.get(source, "code"),
        "annotated_at": unquoted(score.get("timestamp")),
        "comment": score.get("comment"),
    }
    yield Row("annotations", cells, line)


def _snake_case(fields: Fields) -> dict[str, Any]:
    """The web interface writes camelCase, and the Python SDK mostly snake_case."""
    return {_snake(name): value for name, value in fields.items()}


@lru_cache(maxsize=1_000)
def _snake(name: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()
