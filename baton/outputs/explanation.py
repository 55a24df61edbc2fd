"""One episode as text: its timeline, and what became of each fact at each hand-off."""

import textwrap
from collections import defaultdict
from dataclasses import dataclass

import duckdb

from baton.errors import InputError
from baton.outputs.formats import number, printable, tenths
from baton.outputs.rows import Row, fetch, table

TIMELINE_ROWS = 200
CONTENT_CHARACTERS = 800

_TARGETS = """
    select episode_id, public_episode_id, release, setting, started_at, null as handoff_id
    from core_episodes
    where $1 in (episode_id, public_episode_id)
    union
    select episode_id, public_episode_id, release, setting, started_at, handoff_id
    from core_handoff_verdicts inner join core_episodes using (episode_id)
    where $1 in (handoff_id, trace_id || '/' || handoff_id)
    order by handoff_id nulls first, episode_id
"""

_TIMELINE = """
    select * from (
        select
            started_at as happened_at, actor, span_id,
            case when is_tool_call then 'tool ' || tool_name else concat_ws(' ', 'model', model) end
                as step,
            case when is_error then 'error' end as outcome
        from core_spans
        where episode_id = $1 and (is_tool_call or is_llm_call)
        union all
        select handed_off_at, sender, handoff_id, concat_ws(' to ', handoff_type, receiver), status
        from core_handoff_verdicts
        where episode_id = $1
    )
    order by happened_at, span_id
"""

_HANDOFFS = """
    select verdicts.*, handoffs.content
    from core_handoff_verdicts as verdicts
    inner join core_handoffs as handoffs using (trace_id, handoff_id)
    where verdicts.episode_id = $1 and handoff_id = coalesce($2, handoff_id)
    order by verdicts.handed_off_at, handoff_id
"""

_FACTS = """
    select * from core_handoff_facts
    where episode_id = $1
    order by fate = 'carried', item, name
"""

_DECIDERS = {
    "human": "by a person's label",
    "code": "by a code label",
    "rule": "by the rule",
    "llm": "by a model's label",
}

_PICKUPS = {
    "missed": "Not picked up in time.",
    "pending": "Not picked up yet; the deadline is after the latest span.",
    "unobservable": "The receiver's work is not traced, so the pick-up cannot be seen.",
    "not_checked": "The contract asks for no pick-up.",
}


@dataclass(frozen=True)
class Explanation:
    episode: Row
    timeline: list[Row]
    handoffs: list[Row]
    facts: list[Row]


def find(connection: duckdb.DuckDBPyConnection, target_id: str) -> Explanation:
    """The episode of that id with all its hand-offs, or the hand-off of that id in its episode."""
    targets = fetch(connection, _TARGETS, target_id)
    if not targets:
        raise InputError(
            f"No episode or hand-off has the id {printable(target_id)}. Find one with: "
            'baton query "select episode_id, handoff_id, status from fct_handoffs"'
        )
    episode = targets[0]
    if len(targets) > 1 and episode["handoff_id"]:
        raise InputError(
            f"{len(targets)} episodes have a hand-off with the id {printable(target_id)}. "
            "Give it as TRACE_ID/HANDOFF_ID; both are in fct_handoffs."
        )
    return Explanation(
        episode,
        fetch(connection, _TIMELINE, episode["episode_id"]),
        fetch(connection, _HANDOFFS, episode["episode_id"], episode["handoff_id"]),
        fetch(connection, _FACTS, episode["episode_id"]),
    )


def render(explanation: Explanation, *, full: bool = False) -> str:
    episode = explanation.episode
    facts = defaultdict(list)
    for fact in explanation.facts:
        facts[fact["trace_id"], fact["handoff_id"]].append(fact)
    title = f"Episode {episode['public_episode_id']}: {episode['release']}, {episode['setting']}"
    sections = [printable(title) + "\n", _timeline(explanation.timeline, full)]
    sections += [
        _handoff(handoff, facts[handoff["trace_id"], handoff["handoff_id"]], full)
        for handoff in explanation.handoffs
    ]
    if not explanation.handoffs:
        sections.append("It has no hand-off.\n")
    return "\n".join(sections)


def _timeline(steps: list[Row], full: bool) -> str:
    shown = steps if full else steps[:TIMELINE_ROWS]
    rows = [
        [f"{step['happened_at']:%Y-%m-%d %H:%M:%S}", step["actor"], step["step"], step["outcome"]]
        for step in shown
    ]
    text = table(["time (UTC)", "actor", "step", "outcome"], rows)
    if more := len(steps) - len(shown):
        text += f"And {number(more)} more steps; --full prints all.\n"
    return text


def _handoff(handoff: Row, facts: list[Row], full: bool) -> str:
    receiver = handoff["receiver"] or "unknown"
    if handoff["is_receiver_inferred"]:
        receiver += " (inferred)"
    heading = (
        f"Hand-off {handoff['handoff_id']}: {handoff['handoff_type']} "
        f"from {handoff['sender'] or 'unknown'} to {receiver}"
    )
    pickup = _PICKUPS.get(handoff["pickup"]) or (
        f"Picked up after {tenths(handoff['pickup_minutes'])} minutes."
    )
    lines = [f"{_verdict(handoff)} {pickup}", _content(handoff, full)]
    body = "".join(
        textwrap.fill(printable(line), 96, subsequent_indent="  ") + "\n" for line in lines
    )
    if facts:
        rows = [
            [_fate(fact), fact["item"], fact["name"] or "(any)", fact["value"]] for fact in facts
        ]
        body += "\n" + table(["fate", "item", "name", "value in force"], rows)
    return printable(heading) + "\n" + textwrap.indent(body, "  ")


def _verdict(handoff: Row) -> str:
    status, rule_status = handoff["status"], handoff["rule_status"]
    if status == "unassessed":
        lack = "no fact was required" if handoff["facts_required"] == 0 else "there is no content"
        return f"Unassessed: {lack}, and there is no label."
    overruled = f"; the rule says {rule_status}" if rule_status not in (None, status) else ""
    return f"{status.capitalize()}, {_DECIDERS[handoff['decided_by']]}{overruled}."


def _content(handoff: Row, full: bool) -> str:
    content: str | None = handoff["content"]
    if content is None:
        return "The trace does not record what the receiver was given."
    if len(content) > CONTENT_CHARACTERS and not full:
        content = f"{content[:CONTENT_CHARACTERS]}… (--full prints all)"
    return f"{'Given the whole conversation' if handoff['is_transcript'] else 'Given'}: {content}"


def _fate(fact: Row) -> str:
    return "altered (stale)" if fact["is_stale"] else fact["fate"] or "unknown"
