"""Turns the flat list of events of one Inspect sample into a tree of spans."""

from collections.abc import Iterable
from typing import Any

from ingest.readers.traces.fields import Fields, dig, made_id, nanoseconds, prefixed, usage
from ingest.records import Span

_SCORING = ("scorer", "scorers")


def spans_under(root: Span, events: Iterable[Fields], messages: list[Fields]) -> list[Span]:
    """`messages` is the pool that newer logs keep model inputs in."""
    tree = _Tree(root, messages)
    tree.take(events, root)
    return tree.spans


def _usage(counts: Fields) -> dict[str, Any]:
    """A provider may leave cached or thinking tokens out of a count, but not out of the total."""
    given, output, total = (counts.get(f"{name}_tokens") for name in ("input", "output", "total"))
    read, written = (counts.get(f"input_tokens_cache_{way}") for way in ("read", "write"))
    if total:
        thinking, cached = counts.get("reasoning_tokens") or 0, (read or 0) + (written or 0)
        if thinking and total - (given or 0) - (output or 0) - thinking in (0, cached):
            output = (output or 0) + thinking
        given = total - (output or 0)
    return usage(given, output, cache_read=read, cache_write=written)


class _Tree:
    def __init__(self, root: Span, messages: list[Fields]) -> None:
        self.spans: list[Span] = []
        self._root, self._messages = root, messages
        self._by_id: dict[Any, Span] = {}
        self._scoring: set[str | None] = set()
        self._open_tools: list[Span] = []

    def take(self, events: Iterable[Fields], outer: Span) -> None:
        # Older logs have no span ids: steps nest by their order, and a tool holds its own events.
        steps = [outer]
        for event in events:
            kind, action = event["event"], event.get("action")
            parent = self._by_id.get(event.get("span_id"), steps[-1])
            if kind == "span_begin":
                parent = self._by_id.get(event.get("parent_id"), outer)
                self._by_id[event["id"]] = self._begin(event, parent)
            elif kind == "step" and action == "begin":
                steps.append(self._begin(event, parent))
            elif kind == "span_end" and event["id"] in self._by_id:
                self._end(self._by_id[event["id"]], event)
            elif kind == "step" and len(steps) > 1:
                self._end(steps.pop(), event)
            elif kind == "model":
                self._model(event, parent)
            elif kind == "tool":
                self._tool(event, parent)
            else:
                kept = {"name": kind, "time_ns": nanoseconds(event.get("timestamp"))}
                parent.events = [*parent.events, {**kept, "attributes": event}]

    def _add(self, name: str, event: Fields, parent: Span) -> Span:
        span = Span(
            line=self._root.line,
            trace_id=self._root.trace_id,
            span_id=made_id(self._root.trace_id, len(self.spans))[:16],
            parent_span_id=parent.span_id,
            name=name,
            start_ns=nanoseconds(event["timestamp"]),
            resource=self._root.resource,
        )
        self.spans.append(span)
        if parent.span_id in self._scoring or event.get("type") in _SCORING:
            self._scoring.add(span.span_id)
        return span

    def _begin(self, event: Fields, parent: Span) -> Span:
        span = self._add(event["name"], event, parent)
        is_agent = event.get("type") == "agent"
        named = {"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": event["name"]}
        self._describe(span, event, named if is_agent else {})
        if event.get("type") == "tool":
            self._open_tools.append(span)
        return span

    def _end(self, span: Span, event: Fields) -> None:
        span.end_ns = nanoseconds(event["timestamp"])

    def _model(self, event: Fields, parent: Span) -> None:
        ranges = event.get("input_refs") or ()
        pooled = [message for start, end in ranges for message in self._messages[start:end]]
        call = {
            "gen_ai.operation.name": "chat",
            "gen_ai.request.model": event["model"],
            "gen_ai.input.messages": event.get("input") or pooled or None,
            "gen_ai.output.messages": dig(event, "output", "choices"),
            **_usage(dig(event, "output", "usage") or {}),
        }
        self._describe(self._add("chat", event, parent), event, call)

    def _tool(self, event: Fields, parent: Span) -> None:
        """A call is an event, and in newer logs also a span that holds what ran inside it."""
        span = next((s for s in reversed(self._open_tools) if s.name == event["function"]), None)
        if span:
            self._open_tools.remove(span)
        span = span or self._add(event["function"], event, parent)
        call = {
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.name": event["function"],
            "gen_ai.tool.call.arguments": event.get("arguments"),
            "gen_ai.tool.call.result": event.get("result"),
        }
        self._describe(span, event, call)
        self.take(event.get("events") or (), span)

    def _describe(self, span: Span, event: Fields, meaning: Fields) -> None:
        # What a scorer does is not the work of the agent under test, so it is only kept.
        is_scoring = span.span_id in self._scoring
        moved = () if is_scoring else ("input", "arguments", "result", "events")
        span.attributes = prefixed("inspect", event, without=moved) | (
            {} if is_scoring else {**meaning}
        )
        span.end_ns = nanoseconds(event.get("completed")) or span.end_ns
        if error := event.get("error"):
            span.status, span.status_message = "error", dig(error, "message") or str(error)
