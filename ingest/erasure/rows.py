"""Follows the links from a patient to all their rows, and deletes them.

The ids are in the temporary table `theirs`, which never gains one from `others`. Where loads
disagree on whose an encounter or an episode is, the latest decides, as it does in the models.
"""

import re
from collections import Counter
from dataclasses import replace

from duckdb import DuckDBPyConnection as Connection

from ingest.erasure.people import add_merged_ids, owners
from ingest.erasure.sightings import DISTINCTIVE_LENGTH, read_rejects, read_traces
from ingest.kinds import Kind, kinds, raw_tables
from ingest.records import to_json
from ingest.store import ledger, raw
from ingest.store.raw import pseudonym
from ingest.store.versions import BOOKKEEPING, key_of, stored, versions

ID_COLUMNS = ("patient_id", "encounter_id", "episode_id", "trace_id")

_LEAVE_OTHERS = "delete from theirs where (kind, id) in (select (kind, id) from others)"


def follow_links(connection: Connection) -> int:
    """Widen `theirs` to all that belongs to it. Returns how many episodes others share."""
    add_merged_ids(connection)
    read_traces(connection, "true")
    connection.execute(
        f"""
        create or replace temp table owners as {owners()};

        -- One row per trace or row of `episodes` and id that it names.
        create or replace temp table claims as
        with listed as ({_latest("episodes")}),
        named as (
            select episode_id, null as trace_id, patient_id, encounter_id from listed
            union all
            select episode_id, trace_id, unnest(patient_ids), null from traces
            union all
            select episode_id, trace_id, null, unnest(encounter_ids) from traces
        )
        select named.*, owners.patient_id as owner from named left join owners using (encounter_id);

        insert into theirs
        select 'encounter_id', encounter_id from (
            select patient_id, encounter_id from owners
            union all select patient_id, encounter_id from claims
            union all select patient_id, encounter_id from raw.facts
            union all select patient_id, encounter_id from raw.work
            union all
            select patient_ids[1], unnest(encounter_ids) from traces where len(patient_ids) = 1
        )
        where {is_in("patient_id")} and encounter_id is not null;

        delete from theirs where kind = 'encounter_id'
            and id in (select encounter_id from owners where not {is_in("patient_id")});
        {_LEAVE_OTHERS};

        create or replace temp table verdicts as
        select episode_id, trace_id, bool_or({_names_them()}) as is_theirs
        from claims where {_names_them()} or coalesce(patient_id, owner) is not null
        group by episode_id, trace_id;

        insert into theirs select 'episode_id', episode_id from verdicts where is_theirs;
        insert into theirs select 'trace_id', trace_id from verdicts
        where is_theirs and trace_id is not null;

        create or replace temp table shared as
        select episode_id from verdicts where {is_in("episode_id")} group by episode_id
        having not coalesce(bool_or(is_theirs) filter (trace_id is null), bool_and(is_theirs));
        delete from theirs where kind = 'episode_id' and id in (from shared);
        {_LEAVE_OTHERS};

        insert into theirs select 'trace_id', trace_id from traces
        where {is_in("episode_id")} or {is_in("trace_id", "continues")};
        {_LEAVE_OTHERS};

        -- The id that an episode has if it was replayed under a second release.
        insert into theirs select distinct 'episode_id', episode_id || '@' || release from traces
        where {is_in("episode_id")};

        -- Some tools number the spans of each trace from 1.
        insert into theirs
        select 'span_id', lower(span_id) from raw.spans where {is_in("trace_id")};
        delete from theirs where kind = 'span_id'
            and id in (select lower(span_id) from raw.spans where not {is_in("trace_id")})
        """
    )
    return int(raw.value(connection, "select count(*) from shared"))


def delete_rows(connection: Connection) -> dict[int, Counter[str]]:
    """Returns how many rows of each kind went from each load."""
    read_rejects(connection, "true")
    conditions = {kind.name: _condition(kind) for kind in kinds().values()}
    conditions["rejects"] = (
        "rowid in (select place from rejected_ids inner join theirs using (kind, id))"
    )
    gone: dict[int, Counter[str]] = {}
    for name, condition in conditions.items():
        if condition:
            table = kinds()[name].table if name in kinds() else name
            if name in kinds() and kinds()[name].may_lack:
                _hand_on(connection, kinds()[name], condition)
            sql = f"delete from raw.{table} where {condition} returning load_id"
            for (load_id,) in connection.execute(sql).fetchall():
                gone.setdefault(load_id, Counter())[name] += 1
    amend_ledger(connection, gone)
    return gone


def id_columns(kind: Kind) -> list[str]:
    return [column for column in ID_COLUMNS if column in raw_tables()[kind.table]]


def _condition(kind: Kind) -> str:
    if kind.table == "spans":
        return is_in("trace_id")
    if kind.table == "annotations":
        return f"""{is_in("episode_id", "target_id")}
            or regexp_replace(lower(target_id), '^(tr-|trace:/.*/(tr-)?)', '')
                in (select lower(id) from theirs where kind = 'trace_id')
            or lower(target_id) in (select lower(id) from theirs where kind = 'trace_id')
            or {is_in("span_id", "lower(target_id)")}
            or target_id in (select {pseudonym("id")} from theirs where kind = 'episode_id')
            or {is_in("public_episode_id", "target_id")}"""
    named = " or ".join(map(is_in, id_columns(kind)))
    # Whose an encounter is was settled with its id, which two patients may share.
    if kind.name != "encounters" and not set(id_columns(kind)) <= set(kind.key):
        # An earlier version of a corrected row would count again.
        named += f" or {key_of(kind)} in (select row_key from ({_latest(kind.name)}) where {named})"
    return named


def amend_ledger(connection: Connection, gone: dict[int, Counter[str]]) -> None:
    """Correct the counts, and take the ids out of file names and `--set` flags."""
    found = connection.execute("select distinct id from theirs where kind != 'span_id'").fetchall()
    ids = sorted((id for (id,) in found), key=len, reverse=True)
    for load in ledger.loads(connection):
        lost = gone.get(load.load_id, Counter())
        held = [id for id in ids if lost or len(id) >= DISTINCTIVE_LENGTH]
        held = [id for id in held if id in load.path or id in load.options]
        if not (lost or held):
            continue
        pattern = re.compile(rf"(?<![^\W_])(?:{'|'.join(map(re.escape, held))})(?![^\W_])")
        path, options = (
            pattern.sub("forgotten", text) if held else text for text in (load.path, load.options)
        )
        counts = {name: count - lost[name] for name, count in load.counts.items()}
        amended = replace(
            load,
            path=path,
            options=options,
            kinds=to_json(counts),
            rows_loaded=sum(counts.values()),
            rows_rejected=load.rows_rejected - lost["rejects"],
        )
        ledger.amend(connection, amended)
        if path != load.path:
            connection.execute(
                "update raw.rejects set file = ? where load_id = ?", [path, load.load_id]
            )


def _latest(name: str) -> str:
    """Each key's last row with any content. A retracted row is still someone's."""
    kind = kinds()[name]
    return f"""
        select * from ({versions(kind, stored(kind))})
        qualify row_number() over (partition by row_key order by is_deleted is true, recency) = 1"""


def _hand_on(connection: Connection, kind: Kind, condition: str) -> None:
    """A row that was corrected to another patient keeps the cells that it took from theirs."""
    key = key_of(kind)
    rows = stored(kind, f"{key} in (select {key} from raw.{kind.table} where {condition})")
    cells = [c for c in raw_tables()[kind.table] if c not in (*BOOKKEEPING, "extra", *kind.key)]
    connection.execute(
        f"""
        update raw.{kind.table} as kept
        set lacks = '[]', {", ".join(f'"{c}" = filled."{c}"' for c in cells)}
        from ({versions(kind, rows)}) as filled
        where kept.rowid = filled.place and kept.lacks is not null
        """
    )


def _names_them() -> str:
    return f"({is_in('patient_id')} or {is_in('encounter_id')})"


def is_in(kind: str, column: str | None = None, table: str = "theirs") -> str:
    return f"coalesce({column or kind} in (select id from {table} where kind = '{kind}'), false)"
