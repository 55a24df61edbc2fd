"""LangSmith's runs: from the SDK, the API or a bulk export. Feedback averages become labels."""

from collections.abc import Iterable, Iterator
from typing import Any

from ingest.readers.traces.fields import (
    Fields,
    as_fields,
    dig,
    each_of,
    first_item,
    items_of,
    nanoseconds,
    parsed,
    prefixed,
    usage,
)
from ingest.records import Record, Reject, Row, Span, to_json
from ingest.source import Source

_WRAPPERS = ("runs", "items", "post", "patch")
_OWN_FIELDS = ("id", "trace_id", "parent_run_id", "name", "start_time", "end_time", "error")
_MOVED_FIELDS = ("run_type", "inputs", "outputs", "extra", "child_runs")


def recognises(source: Source) -> bool:
    if source.first:
        run = first_item(source.first, *_WRAPPERS)
        return "dotted_order" in run or {"run_type", "id", "start_time"} <= run.keys()
    return source.has_columns("run_type", "id", "trace_id", "start_time")


def read(source: Source) -> Iterator[Record]:
    return each_of(_merged(items_of(source, *_WRAPPERS)), _run)


def _merged(runs: Iterable[tuple[int, Any]]) -> Iterator[tuple[int, Any]]:
    """The SDK sends a run in two halves: one as it starts, and one as it ends."""
    halves: dict[str, tuple[int, Any]] = {}
    for line, run in runs:
        if not isinstance(run, dict):
            yield line, run
            continue
        filled = {name: value for name, value in run.items() if value not in (None, "", {})}
        _, earlier = halves.pop(str(run.get("id")), (line, {}))
        whole = {**earlier, **filled}
        if "extra" in earlier and "extra" in filled:
            whole["extra"] = {**as_fields(earlier["extra"]), **as_fields(filled["extra"])}
        if "end_time" in whole and "run_type" in whole:
            yield line, whole
        else:
            halves[str(run.get("id"))] = line, whole
    yield from halves.values()


def _run(line: int, run: Fields) -> Iterator[Record]:
    if "run_type" not in run:
        yield Reject(line, "a run ends that never began. Join its files into one.", to_json(run))
        return
    extra = as_fields(run.get("extra"))
    metadata = {**as_fields(run.get("metadata")), **as_fields(extra.pop("metadata", None))}
    outputs = parsed(run.get("outputs"))
    ancestors = _ancestors(run)
    trace_id = run.get("trace_id") or dig(ancestors, 0) or run["id"]
    kind, status = run["run_type"].lower(), str(run.get("status")).lower()
    error = run.get("error") or run.get("error_preview")
    yield Span(
        line=line,
        trace_id=trace_id,
        span_id=run["id"],
        parent_span_id=run.get("parent_run_id") or dig(ancestors, -1),
        name=run.get("name"),
        start_ns=nanoseconds(run["start_time"]),
        end_ns=nanoseconds(run.get("end_time")),
        status="error" if (error or status == "error") and status != "interrupted" else "unset",
        status_message=error,
        attributes={
            **prefixed("langsmith", run, without=_OWN_FIELDS + _MOVED_FIELDS),
            **prefixed("langsmith.extra", extra),
            **prefixed("langsmith.metadata", metadata),
            "langsmith.span.kind": kind,
            "input.value": run.get("inputs"),
            "output.value": outputs,
            **(_usage(run, outputs, metadata) if kind == "llm" else {}),
        },
    )
    for name, stats in as_fields(run.get("feedback_stats")).items():
        if dig(stats, "avg") is not None:
            # The export does not say who gave it, so it ranks below labels known to be a person's.
            by = {"annotator": "langsmith_feedback", "annotator_kind": "llm"}
            cells = {"target_id": run["id"], "name": name, "value": stats["avg"], **by}
            yield Row("annotations", cells, line)
    for child in parsed(run.get("child_runs")) or ():
        yield from _run(line, {**child, "trace_id": trace_id, "parent_run_id": run["id"]})


def _ancestors(run: Fields) -> list[str]:
    """From the root down. Each step of a dotted order is a time, `Z` and an id."""
    steps = (run.get("dotted_order") or "").split(".")[:-1]
    listed = parsed(run.get("parent_run_ids"))
    return listed if listed and isinstance(listed, list) else [s.partition("Z")[2] for s in steps]


def _usage(run: Fields, outputs: Any, metadata: Fields) -> dict[str, Any]:
    message = dig(outputs, "generations", 0, 0, "message")
    for counts in (
        dig(message, "kwargs", "usage_metadata"),
        dig(message, "usage_metadata"),
        dig(outputs, "usage_metadata"),
        metadata.get("usage_metadata"),
    ):
        if counts:
            return _counts(counts, "input", "output")
    for counts in (dig(outputs, "llm_output", "token_usage"), dig(outputs, "usage"), run):
        if dig(counts, "prompt_tokens"):
            return _counts(counts, "prompt", "completion")
    return {}


def _counts(counts: Fields, input_name: str, output_name: str) -> dict[str, Any]:
    details: dict[str, Any] = {}
    for side in (input_name, output_name):
        given = as_fields(counts.get(f"{side}_token_details", counts.get(f"{side}_tokens_details")))
        details |= as_fields(given.get("raw", given))
    return usage(
        counts.get(f"{input_name}_tokens"),
        counts.get(f"{output_name}_tokens"),
        cache_read=details.get("cache_read", details.get("cached_tokens")),
        cache_write=details.get("cache_creation", details.get("cache_write")),
        reasoning=details.get("reasoning", details.get("reasoning_tokens")),
        total=counts.get("total_tokens"),
    )
