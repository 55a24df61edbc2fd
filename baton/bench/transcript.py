"""Retells episodes from their spans: who said, read and passed on what, in order."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from duckdb import DuckDBPyConnection as Connection

from baton.outputs.rows import Row, fetch

USER = "user"

_ROLES = {
    **dict.fromkeys(("user", "human"), USER),
    **dict.fromkeys(("assistant", "model", "ai"), "assistant"),
    **dict.fromkeys(("system", "developer", "tool", "function"), "other"),
}

_SPANS = """
select
    spans.episode_id, spans.actor, spans.tool_name, spans.is_tool_call, spans.is_error,
    spans.started_at, coalesce(spans.ended_at, spans.started_at) as ended_at,
    spans.parent_span_id is null or spans.name = 'turn' as is_turn,
    spans.parent_span_id is null and spans.name = 'episode' and texts.input like '{%' as is_chart,
    texts.kind, texts.input, texts.output, calls.arguments, calls.result,
    handoffs.handoff_id, handoffs.sender, handoffs.receiver, handoffs.content,
    handoffs.is_transcript
from core_spans as spans
inner join core_span_texts as texts using (episode_id, trace_id, span_id)
left join core_tool_calls as calls using (episode_id, trace_id, span_id)
left join core_handoffs as handoffs
    on spans.trace_id = handoffs.trace_id and spans.span_id = handoffs.handoff_id
where spans.episode_id in (select unnest(?))
-- Coarse clocks give a turn and its first step the same start.
order by spans.started_at, is_turn desc, spans.trace_id, spans.span_id
"""


@dataclass(frozen=True)
class Line:
    at: datetime
    speaker: str
    text: str
    is_reply: bool = False

    def __str__(self) -> str:
        return f"{self.speaker}: {self.text}"


def transcripts(connection: Connection, episode_ids: Sequence[str]) -> dict[str, list[Line]]:
    spans = defaultdict(list)
    for span in fetch(connection, _SPANS, list(episode_ids)):
        spans[span["episode_id"]].append(span)
    return {episode_id: _retell(spans[episode_id]) for episode_id in episode_ids}


def readable(content: str) -> str:
    """A list of plain messages as a dialogue. Anything more is left whole, so nothing is hidden."""
    value = _parsed(content)
    if isinstance(value, list) and value and all(map(_is_plain_message, value)):
        return "\n".join(f"{message['role']}: {message['content']}" for message in value)
    return content


def _is_plain_message(value: object) -> bool:
    is_message = isinstance(value, dict) and value.keys() == {"role", "content"}
    return is_message and isinstance(value, dict) and isinstance(value["content"], str)


def _retell(spans: list[Row]) -> list[Line]:
    # A note reaches the next model as a user's message, but no user said it.
    notes = {
        text
        for span in spans
        if span["content"] and not span["is_transcript"]
        for _, text in _messages(span["content"], USER)
    }
    heard: Counter[str] = Counter()
    lines = []
    for span in spans:
        at, actor = span["started_at"], span["actor"] or "agent"
        if span["handoff_id"]:
            given = "[the conversation so far]" if span["is_transcript"] else span["content"]
            speaker = f"{span['sender'] or actor} hands off to {span['receiver'] or 'someone'}"
            lines.append(Line(at, speaker, readable(given or "[not recorded]")))
        elif span["is_tool_call"]:
            result = "[failed]" if span["is_error"] else span["result"] or "[not recorded]"
            call = f"{actor} calls {span['tool_name']}"
            lines.append(Line(at, call, f"{span['arguments'] or ''} -> {result}".strip()))
        elif span["is_chart"] and not any(_messages(span["input"], USER)):
            # The test bench hands it to the agent, so a judge must not take it for invented.
            lines.append(Line(at, "the chart", span["input"]))
        elif span["is_turn"] or span["kind"] in ("llm", "agent"):
            said = Counter(text for role, text in _messages(span["input"], USER) if role == USER)
            # A call to a model repeats the conversation, so only what goes beyond it is new.
            new = said if span["is_turn"] and span["input"] in said else said - heard
            heard += new
            lines += [Line(at, USER, text) for text in new.elements() if text not in notes]
            lines += [
                Line(span["ended_at"], actor, text, is_reply=True)
                for role, text in _messages(span["output"], "assistant")
                if role == "assistant"
            ]
    return list(_without_echoes(sorted(lines, key=lambda line: line.at)))


def _without_echoes(lines: list[Line]) -> Iterator[Line]:
    """The spans round a model's call repeat its reply."""
    replies: set[str] = set()
    for line in lines:
        if line.speaker == USER:
            replies.clear()
        if not (line.is_reply and line.text in replies):
            yield line
        if line.is_reply:
            replies.add(line.text)


def _messages(text: str | None, role: str) -> Iterator[tuple[str, str]]:
    """Each message's role and words, in any framework's JSON. Plain text has the given role."""
    value = _parsed(text) if text else None
    for found, words in _walk(value, role if isinstance(value, str) else None):
        if words.strip():
            yield found, words.strip()


def _walk(value: object, role: str | None) -> Iterator[tuple[str, str]]:
    if isinstance(value, str) and role:
        yield role, value
    elif isinstance(value, list):
        for item in value:
            yield from _walk(item, role)
    elif isinstance(value, dict):
        role = _ROLES.get(str(value.get("role") or value.get("type")), role)
        for key, member in value.items():
            if not role or key in ("content", "parts", "text", "data"):
                yield from _walk(member, role)


def _parsed(text: str) -> object:
    try:
        value = json.loads(text)
        # Lone surrogates can be written in JSON, but in no file or request.
        json.dumps(value, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return text
    return value if isinstance(value, list | dict | str) else text
