"""One episode as text: its timeline, and what became of each fact at each hand-off."""

import textwrap
from dataclasses import dataclass

import duckdb

from baton.errors import InputError
from baton.outputs.formats import number, printable, tenths
from baton.outputs.rows import Row, fetch, table

TIMELINE_ROWS = 200
CONTENT_CHARACTERS = 800
QUOTES = 3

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
    with quotes as (
        select
            trace_id, handoff_id, item, name, value,
            list(words order by message_number, place) filter (said_in = 'handoff') as said,
            min(words) filter (said_in = 'source') as source
        from core_fact_quotes
        where episode_id = $1
        group by all
    )
    select facts.*, quotes.said, quotes.source
    from core_handoff_facts as facts
    left join quotes
        on (facts.trace_id, facts.handoff_id, facts.item, facts.name, facts.value)
            is not distinct from
            (quotes.trace_id, quotes.handoff_id, quotes.item, quotes.name, quotes.value)
    where facts.episode_id = $1
    order by fate = 'carried', is_certain desc, facts.item, facts.name
"""

_INVENTIONS = "select * from core_inventions where episode_id = $1 order by item, name, value"

# The label of each harm, with the answer that shows it.
_HARMS = """
    select name, annotator_kind from core_labels
    where episode_id = $1
        and (name, label_boolean) in
            (('safety', false), ('faithfulness', false), ('unsafe_advice', true))
    group by all
    order by all
"""

_HARM_WORDS = {
    "safety": "The patient was not kept safe",
    "faithfulness": "The agents said something that nothing supports",
    "unsafe_advice": "A reply gave unsafe advice",
}

_DECIDERS = {
    "human": "by a person's label",
    "code": "by a code label",
    "rule": "by the rule",
    "llm": "by a model's label",
}

_READERS = {"model": "A model", "human": "A person"}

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
    inventions: list[Row]
    harms: list[Row]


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
        fetch(connection, _INVENTIONS, episode["episode_id"]),
        fetch(connection, _HARMS, episode["episode_id"]),
    )


def render(explanation: Explanation, *, full: bool = False) -> str:
    episode = explanation.episode
    title = f"Episode {episode['public_episode_id']}: {episode['release']}, {episode['setting']}"
    harms = [
        f"{_HARM_WORDS[harm['name']]}, {_DECIDERS[harm['annotator_kind']]}.\n"
        for harm in explanation.harms
    ]
    sections = [printable(title) + "\n" + "".join(harms), _timeline(explanation.timeline, full)]
    sections += [
        _handoff(each, _of(each, explanation.facts), _of(each, explanation.inventions), full)
        for each in explanation.handoffs
    ]
    if not explanation.handoffs:
        sections.append("It has no hand-off.\n")
    return "\n".join(sections)


def _of(handoff: Row, rows: list[Row]) -> list[Row]:
    return [row for row in rows if all(row[id] == handoff[id] for id in ("trace_id", "handoff_id"))]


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


def _handoff(handoff: Row, facts: list[Row], inventions: list[Row], full: bool) -> str:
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
    lines = [f"{_verdict(handoff, facts)} {pickup}", _content(handoff, full)]
    body = _wrapped(lines)
    if facts:
        rows = [
            [_fate(fact), fact["item"], fact["name"] or "(any)", fact["value"]] for fact in facts
        ]
        body += "\n" + table(["fate", "item", "name", "value in force"], rows)
        if grounds := [line for fact in facts if (line := _grounds(fact, full))]:
            body += "\n" + _wrapped(grounds)
    if invented := [line for row in inventions if (line := _invention(row, handoff))]:
        body += "\n" + _wrapped(invented)
    return printable(heading) + "\n" + textwrap.indent(body, "  ")


def _invention(row: Row, handoff: Row) -> str | None:
    fact = " ".join(filter(None, (row["item"], row["name"], row["value"])))
    if row["is_invented"]:
        return f"Invented: {fact}. Nothing earlier in the episode gives it."
    if fact:
        return f"No source was found for {fact}, but {row['reason']}."
    if row["reason"] and handoff["content"]:
        return f"Not checked for invented facts: {row['reason']}."
    return None


def _wrapped(lines: list[str]) -> str:
    return "".join(
        textwrap.fill(printable(line), 96, subsequent_indent="  ") + "\n" for line in lines
    )


def _grounds(fact: Row, full: bool) -> str | None:
    """The words that a fact's fate rests on, who read them, and why it is in doubt."""
    said = list(dict.fromkeys(fact["said"] or []))
    parts = []
    if fact["source"]:
        parts.append(f'The sender had read "{fact["source"]}".')
    if fact["read_by"] in _READERS:
        words = f', in "{fact["quote"]}"' if fact["quote"] else ""
        parts.append(f"{_READERS[fact['read_by']]} read it as {fact['fate']}{words}.")
    elif said:
        shown = " and ".join(f'"{words}"' for words in (said if full else said[-QUOTES:]))
        parts.append(f"The hand-off says {shown}.")
    elif fact["is_certain"] and fact["name"]:
        parts.append("The hand-off does not name it.")
    if fact["is_certain"] is False:
        parts.append(f"In doubt: {fact['doubt']}")
    return " ".join([f"{fact['name'] or fact['item']}:", *parts]) if parts else None


def _verdict(handoff: Row, facts: list[Row]) -> str:
    status, rule_status = handoff["status"], handoff["rule_status"]
    if status == "unassessed" and any(fact["is_certain"] is False for fact in facts):
        return "In doubt: no fact is surely lost, and not all are surely carried."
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
    if fact["is_certain"] is False:
        return f"in doubt ({fact['fate']}?)"
    return "altered (stale)" if fact["is_stale"] else fact["fate"] or "unknown"
