"""Rows to suggest in a setting's template, from the traces of the last build."""

import re
from collections import Counter
from collections.abc import Callable

from duckdb import DuckDBPyConnection as Connection

from baton.outputs.list_prices import list_prices
from baton.outputs.rows import Row, fetch
from baton.warehouse.marts import has_table

_CALLS_A_PERSON = re.compile(r"(?i)(?<![a-z])(page_|escalat|notify|alert|refer_|consult|hand_?o)")
_PERSON = re.compile(r"(?i)nurse|physician|doctor|pharmacist|clinician|provider|care_?team|human")
_ID_NAMES = {
    "patient_id": re.compile(r"(?i)(.*[._])?(patient[._]?(id|mrn)|mrn)"),
    "encounter_id": re.compile(r"(?i)(.*[._])?((encounter|visit|admission|hadm)[._]?id|csn)"),
}
_SAMPLED_CALLS = 10_000


def suggested_rows(connection: Connection, setting: str) -> list[Row]:
    """What the setting lacks for these traces. Empty before a build, and for other settings."""
    if setting not in SUGGESTERS or not has_table(connection, "core_handoffs"):
        return []
    return SUGGESTERS[setting](connection)


def _handoff_tools(connection: Connection) -> list[Row]:
    """Every tool that was called. Only one whose name suggests a person is marked a hand-off."""
    rows = []
    # A hand-off tool that failed is a tool call too, and `none` would hide the times it worked.
    for tool in _values(connection, "tool_name", "core_spans where is_tool_call and not is_error"):
        person = _PERSON.search(tool)
        if person and _CALLS_A_PERSON.search(tool):
            to_person = {"receiver": person[0].lower(), "receiver_kind": "human"}
            rows.append({"tool": tool, **to_person, "handoff_type": "escalation"})
        else:
            rows.append({"tool": tool, "handoff_type": "none"})
    return rows


def _id_sources(connection: Connection) -> list[Row]:
    """Attributes and arguments named like an id, and a session id that holds such an argument."""
    rows: list[Row] = []
    has_calls = has_table(connection, "core_tool_calls")
    calls = fetch(connection, _ARGUMENTS, _SAMPLED_CALLS) if has_calls else []
    attributes = [row["name"] for row in fetch(connection, _ATTRIBUTES)]
    for id_column, looks_like_id in _ID_NAMES.items():
        for name in filter(looks_like_id.fullmatch, attributes):
            rows.append({"id": id_column, "found_in": "attribute", "name": name})
        found = [call for call in calls if looks_like_id.fullmatch(call["path"])]
        # A tool takes one row for each id, so of several arguments the first by name is offered.
        paths = dict(sorted({(call["tool_name"], call["path"]) for call in found}, reverse=True))
        for tool, path in sorted(paths.items()):
            rows.append({"id": id_column, "found_in": "tool_argument", "name": tool, "path": path})
        if pattern := _session_pattern(found):
            rows.append({"id": id_column, "found_in": "session", "pattern": pattern})
    return rows


def _session_pattern(calls: list[Row]) -> str | None:
    """For ids like `visit-P001`: a word that half the sessions or more share, then the id."""
    sessions = {call["session"]: call["value"] for call in calls if call["session"]}
    prefixes = Counter(s.removesuffix(id_) for s, id_ in sessions.items() if s.endswith(id_))
    for prefix, count in prefixes.most_common(1):
        if count >= max(2, len(sessions) / 2) and re.fullmatch(r"[A-Za-z_:/-]*", prefix):
            return f"^{prefix}(.+)$"
    return None


def _actors(connection: Connection) -> list[Row]:
    return fetch(connection, _RECEIVERS)


def _model_prices(connection: Connection) -> list[Row]:
    unpriced = "core_spans where cost is null and input_tokens is not null"
    return [{"model": m, **list_prices(m)} for m in _values(connection, "model", unpriced)]


def _values(connection: Connection, column: str, rows: str) -> list[str]:
    sql = f"select distinct {column} from intermediate.{rows} and {column} is not null order by 1"
    return [row[column] for row in fetch(connection, sql)]


SUGGESTERS: dict[str, Callable[[Connection], list[Row]]] = {
    "handoff_tools": _handoff_tools,
    "id_sources": _id_sources,
    "actors": _actors,
    "model_prices": _model_prices,
}

_ARGUMENTS = r"""
    with calls as (
        -- An episode that is not named otherwise bears the id of its session.
        select tool_name, nullif(episode_id, trace_id) as session, arguments
        from intermediate.core_tool_calls
        where tool_name is not null and json_valid(arguments)
        order by started_at desc, span_id
        limit ?
    )
    select tool_name, session, substr(tree.fullkey, 3) as path, tree.atom ->> '$' as value
    from calls, json_tree(calls.arguments) as tree
    where (tree.atom ->> '$') != '' and regexp_full_match(tree.fullkey, '\$(\.[\w-]+)+')
"""

# No model keeps an attribute that it does not know.
_ATTRIBUTES = """
    select distinct name
    from (select unnest(map_keys(attributes) || map_keys(resource)) as name from raw.spans)
    where name not like 'baton.%'
    order by name
"""

_RECEIVERS = """
    select receiver as actor, max(receiver_kind) as kind, bool_and(is_receiver_traced) as is_traced
    from intermediate.core_handoffs
    where receiver is not null
    group by receiver
    order by receiver
"""
