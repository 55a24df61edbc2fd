"""Inspect's logs, `.eval` or JSON. A sample is a scenario, an epoch a run, a score a label."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from ingest.readers.traces import inspect_archive
from ingest.readers.traces.benchmark import score, simulation
from ingest.readers.traces.fields import Fields, dig, each_of, made_id, nanoseconds, prefixed
from ingest.readers.traces.inspect_events import spans_under
from ingest.records import Note, Record, Span
from ingest.source import Source

_GRADES = {"C": True, "I": False, "N": False, "P": 0.5}
_WORDS = {"yes": True, "true": True, "no": False, "false": False}


def recognises(source: Source) -> bool:
    if names := source.zip_names:
        has_samples = any(name.startswith("samples/") and "_epoch_" in name for name in names)
        return has_samples and any(header in names for header in inspect_archive.HEADERS)
    return {"eval", "plan"} <= source.first.keys()


def read(source: Source) -> Iterator[Record]:
    """A record's line is the number of its sample."""
    if source.zip_names:
        members = inspect_archive.header_and_samples(source.path)
        return _samples(next(members), members)
    return source.each(lambda _, log: _samples(log, log.get("samples") or ()))


def _samples(log: Fields, samples: Any) -> Iterator[Record]:
    return each_of(enumerate(samples, 1), partial(_sample, dig(log, "eval")))


def _sample(run: Fields, line: int, sample: Fields) -> Iterator[Record]:
    trace_id = made_id(run["run_id"], run.get("task_id"), sample["id"], sample["epoch"])
    scenario = f"{run['task']}-{sample['id']}"
    events = _resolved(sample.get("events") or [], sample.get("attachments") or {})
    pool = _resolved(dig(sample, "events_data", "messages"), sample.get("attachments") or {})
    started = sample.get("started_at") or dig(events, 0, "timestamp") or run["created"]
    root = Span(
        line=line,
        trace_id=trace_id,
        span_id=made_id(trace_id)[:16],
        name=run["task"],
        start_ns=nanoseconds(started),
        end_ns=nanoseconds(sample.get("completed_at") or dig(events, -1, "timestamp")),
        status="error" if sample.get("error") else "unset",
        status_message=dig(sample, "error", "message"),
        attributes={
            **prefixed("inspect", sample, without=("events", "events_data", "attachments")),
            **prefixed("inspect.metadata", sample.get("metadata")),
            "inspect.eval": run,
        },
        resource=simulation(f"{scenario}-{sample['epoch']}-{trace_id[:8]}", scenario, run["model"]),
    )
    yield root
    yield from spans_under(root, events, pool or [])
    yield from _scores(line, trace_id, sample)


def _scores(line: int, trace_id: str, sample: Fields) -> Iterator[Record]:
    """The first scorer is the task's headline, so it says whether the task succeeded."""
    scores = sample.get("scores") or {}
    if sample.get("error") and not scores:
        yield score(line, trace_id, "task_success", False, by="inspect")
    for place, (scorer, given) in enumerate(scores.items()):
        label = partial(score, line, trace_id, by=scorer)
        kind = "llm" if "model_graded" in scorer else "code"
        value = _grade(given["value"])
        parts = {f"{scorer}_{k}": v for k, v in value.items()} if isinstance(value, dict) else {}
        for name, part in (parts or {scorer: value}).items():
            if part is not None and part == part:
                yield label(name, _grade(part), kind=kind)
        is_verdict = isinstance(value, int | float) and 0 <= value <= 1
        if place > 0 or "task_success" in scores:
            continue
        if is_verdict:
            yield label("task_success", value == 1, kind=kind)
        else:
            yield Note(
                f"Some values of the first scorer, {scorer}, are no verdict or number from 0 to 1. "
                "Those samples have no task_success, and are left out of its rate."
            )


def _grade(value: Any) -> Any:
    """As Inspect's own metrics read a value."""
    if not isinstance(value, str):
        return value
    if re.fullmatch(r"-?(\d+\.?\d*|\.\d+)", value.strip()):
        return float(value)
    return _GRADES.get(value, _WORDS.get(value.strip().lower(), value))


def _resolved(value: Any, attachments: Fields) -> Any:
    """Long text is stored once, and referred to."""
    if isinstance(value, dict):
        return {name: _resolved(member, attachments) for name, member in value.items()}
    if isinstance(value, list):
        return [_resolved(item, attachments) for item in value]
    if isinstance(value, str) and value.startswith(("attachment://", "tc://")):
        return attachments.get(value.partition("://")[2], value)
    return value
