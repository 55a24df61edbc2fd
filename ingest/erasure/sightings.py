"""The ids that traces and rejected rows name.

A load must be checked before any model has seen it, so this reads raw by the same settings as the
models do. It also looks in the usual places that no setting lists.
"""

from duckdb import DuckDBPyConnection as Connection

from ingest.kinds import kinds
from ingest.store.settings import present_rows
from ingest.store.vocabulary import (
    Place,
    Vocabulary,
    at_path,
    attribute,
    first_of,
    literal,
    matched,
)

SETTINGS = ("span_attributes", "id_sources")
# A shorter id could be any number, so free text is not searched for it.
DISTINCTIVE_LENGTH = 6


def read_traces(connection: Connection, where: str) -> None:
    """Fill the temporary table `traces`: each one's episode, and whom it names."""
    meaning = Vocabulary(connection).meaning
    sources = present_rows(connection, kinds()["id_sources"])

    def named(id: str) -> str:
        usual = [attribute(key, {}) for key in (id, id.replace("_", "."))] + [_argument(id)]
        found = [meaning(id), *usual, *(_source(row) for row in sources if row["id"] == id)]
        ids = ", ".join(f"nullif(trim({value}), '')" for value in found)
        return f"list_distinct(flatten(list(distinct [{ids}]))) as {id}s"

    connection.execute(
        f"""
        create or replace temp table traces as
        with superseded as (
            select spans.rowid as place
            from raw.spans inner join raw.loads using (load_id)
            where is_deleted is not true and {where}
            qualify row_number() over (
                partition by trace_id, span_id order by load_order desc, line desc
            ) > 1
        ),
        spans as (
            select trace_id, start_ns, name, kind, attributes, resource, events, links,
                nullif(trim({meaning("episode")}), '') as episode,
                nullif(trim({meaning("session")}), '') as session,
                nullif(trim({meaning("release")}), '') as release,
                nullif(trim({meaning("version")}), '') as version,
                coalesce({meaning("tool")}, {meaning("entity")}) as tool,
                try_cast({meaning("arguments")} as json) as arguments
            from raw.spans where {where} and rowid not in (from superseded)
        )
        select trace_id,
            coalesce({_earliest("episode")}, {_earliest("session")}, trace_id) as episode_id,
            case when count(coalesce(episode, session)) = 0
                then {_earliest("(try_cast(links as json) ->> '$[0].trace_id')")}
            end as continues,
            coalesce({_earliest("release")}, {_earliest("version")}, 'unknown') as release,
            {named("patient_id")},
            {named("encounter_id")}
        from spans group by trace_id;

        update traces set episode_id = earlier.episode_id
        from traces as earlier where traces.continues = earlier.trace_id
        """
    )


def read_rejects(connection: Connection, where: str) -> None:
    """Fill the temporary table `rejected_ids`. With no id column, any cell may be an id."""
    ids = ("patient_id", "encounter_id", "episode_id", "trace_id")
    cells = [f"{{'kind': '{id}', 'id': trim(cells ->> '{id}')}}" for id in ids]
    cells += [f"{{'kind': '{id}', 'id': trim(cells ->> 'target_id')}}" for id in ids[2:]]
    connection.execute(
        rf"""
        create or replace temp table rejected_ids as
        with rejects as (
            select place, record, list_filter([{", ".join(cells)}], lambda c: c.id != '') as ids
            from (
                select rowid as place, record, try_cast(record as json) as cells
                from raw.rejects where {where}
            )
        ),
        pieces as (
            select place, len(ids) > 0 as has_ids,
                unnest(regexp_split_to_array(record, '[,;|\t\r\n"''\\{{}}\[\]]')) as piece
            from rejects
            union
            select place, true, unnest(regexp_extract_all(record, '[\pL\pN_-]+')) from rejects
        )
        select place, unnest(ids, recursive := true) from rejects
        union
        select place, unnest({list(ids)}), trim(piece, ': ') as id from pieces
        where not has_ids or length(id) >= {DISTINCTIVE_LENGTH}
        """
    )


def _source(row: Place) -> str:
    """SQL for the id in one place of the setting `id_sources`."""
    name = row.get("name") or ""
    if row["found_in"] == "attribute":
        return attribute(name, row)
    if row["found_in"] == "session":
        return matched("coalesce(session, episode)", row.get("pattern"))
    argument = _argument(row.get("path") or row["id"])
    if not name:
        return argument
    tool = r"coalesce(tool, regexp_replace(name, '^execute_tool \[?|\]$|\.tool$', '', 'g'))"
    # A log record does not say which tool it is of.
    return f"case when kind = 'log' or lower({tool}) = lower({literal(name)}) then {argument} end"


def _argument(path: str) -> str:
    # OpenLLMetry wraps a LangChain tool's arguments.
    holders = ("arguments", "(arguments ->> 'inputs')", "(arguments ->> 'input_str')")
    return first_of(at_path(holder, path) for holder in holders)


def _earliest(value: str) -> str:
    return f"arg_min({value}, (start_ns, {value}))"
