"""What the build would fail to understand in a load's spans, told before anything is stored.

A dry run has no models, so this reads raw by the same settings as they do. The build's checks
`spans_with_no_kind`, `calls_with_no_tokens` and `no_handoffs_found` have the last word.
"""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from duckdb import DuckDBPyConnection as Connection

from ingest.columns import category
from ingest.kinds import kinds
from ingest.store.settings import present_rows
from ingest.store.vocabulary import Vocabulary
from ingest.wording import counted, listed, quoted

# stg_span_shapes has the same pattern.
_NAMES_OF_A_CALL = r"(?i)tokens|token_count|\.usage\b|\btool[._]?name\b"
_SHOWN = 5


def unread(connection: Connection, load_id: int) -> Iterator[str]:
    _classify(connection, load_id)
    count, values = connection.execute(
        """
        select count(*), list(distinct written order by written) filter (written is not null)
        from classified
        where kind is null and not is_marked and (
            written is not null or looks_like_a_call or trace_id not in (
                select trace_id from classified
                where kind is not null or is_marked or is_linked or episode in (
                    select episode from classified where kind is not null or is_marked
                )
            )
        )
        """
    ).fetchall()[0]
    if count:
        cure = (
            f"Add {listed(map(quoted, values[:_SHOWN]))} to the setting span_kinds."
            if values
            else "Name the attribute that gives the kind in the setting span_attributes."
        )
        yield f"Warning: {counted(count, 'span')} with no kind would count as plain steps. {cure}"
    count = connection.execute(
        """
        select count(*) from classified as calls
        where kind = 'llm' and not has_tokens and status is distinct from 'error' and not exists (
            select * from classified as near
            where near.trace_id = calls.trace_id and near.kind = 'llm' and near.has_tokens
                and (near.start_ns between calls.start_ns and calls.end_ns
                    or calls.start_ns between near.start_ns and near.end_ns)
        )
        """
    ).fetchall()[0][0]
    if count:
        yield (
            f"Warning: {counted(count, 'model call')} with no tokens would have no cost. "
            "Name the attributes that count them in the setting span_attributes."
        )
    if _has_agents_and_no_handoff(connection):
        yield (
            "Warning: it has agents, and no hand-off was found. If they hand work on, name the "
            "tools that do it in the setting handoff_tools, or set baton.handoff.to."
        )


def _classify(connection: Connection, load_id: int) -> None:
    meaning = Vocabulary(connection).meaning
    listed_kinds = present_rows(connection, kinds()["span_kinds"])
    connection.execute(
        f"""
        create or replace temp table classified as
        with spans as (
            select trace_id, span_id, name, start_ns, end_ns, status,
                links is not null as is_linked,
                coalesce({meaning("episode")}, {meaning("session")}) as episode,
                lower(replace({meaning("kind")}, '"', '')) as written,
                {meaning("tool")} as tool,
                coalesce({meaning("actor")}, {meaning("agent")}) as agent,
                {meaning("input_tokens")} is not null as has_tokens,
                {meaning("model")} is not null as has_model,
                coalesce({meaning("handoff_to")}, {meaning("previous_agent")}) is not null
                    as hands_off,
                coalesce({meaning("handoff_to")}, {meaning("actor")}, {meaning("milestone")})
                    is not null as is_marked,
                regexp_matches(array_to_string(map_keys(attributes), ' '), ?) as looks_like_a_call
            from raw.spans where load_id = ? and kind != 'log'
        )
        select spans.*,
            case
                when name like 'handoff to %' or name = 'Handoff' then 'handoff'
                when listed.kind in ('llm', 'handoff') then listed.kind
                when tool is not null then 'tool'
                when listed.kind != 'step' then listed.kind
                when name in (agent, agent || ' run') then 'agent'
                when written is null and has_model and has_tokens then 'llm'
                else listed.kind
            end as kind
        from spans
        left join (select unnest(?) as value, unnest(?) as kind) as listed on written = lower(value)
        """,
        [
            _NAMES_OF_A_CALL,
            load_id,
            *([row[column] for row in listed_kinds] for column in ("value", "kind")),
        ],
    )


def _has_agents_and_no_handoff(connection: Connection) -> bool:
    has_agents, has_sign, tools = connection.execute(
        """
        with agents as (from classified where kind = 'agent')
        select bool_or(kind = 'agent'),
            bool_or(hands_off or kind = 'handoff') or exists (
                select * from agents as caller inner join agents as called using (trace_id)
                where called.start_ns >= caller.start_ns and called.end_ns <= caller.end_ns
                    and coalesce(called.agent, called.name) != coalesce(caller.agent, caller.name)
            ),
            list(distinct coalesce(tool, name)) filter (kind in ('tool', 'agent'))
        from classified
        """
    ).fetchall()[0]
    patterns = [
        category(row["tool"])
        for row in present_rows(connection, kinds()["handoff_tools"])
        if row.get("handoff_type") != "none"
    ]
    names = [
        category(tool).removeprefix("execute_tool_").removesuffix(".tool")
        for tool in tools or ()
        if tool
    ]
    is_listed = any(fnmatchcase(name, pattern) for name in names for pattern in patterns)
    return bool(has_agents and not has_sign and not is_listed)
