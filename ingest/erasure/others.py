"""Keeps a load from erasing anyone else: one mistyped id must not pull in another's rows."""

from collections import Counter

from duckdb import DuckDBPyConnection as Connection

from ingest.erasure.rows import amend_ledger, id_columns, is_in
from ingest.erasure.sightings import read_traces
from ingest.kinds import TRACES, kinds, raw_tables
from ingest.store import raw
from ingest.store.versions import key_of


def drop_contradictions(connection: Connection, load_id: int) -> Counter[str]:
    """Fill `others`, and delete the load's rows that tie one of those ids to one of `theirs`.

    The temporary table `traces` has the load's traces.
    """
    connection.execute(
        f"""
        delete from theirs where kind = 'encounter_id'
            and id in (select encounter_id from raw.encounters where not {is_in("patient_id")});
        delete from theirs where kind = 'encounter_id'
            and id in (select encounter_id from raw.adt_events where not {is_in("patient_id")});

        create or replace temp table suspects as
        select trace_id from (
            select trace_id, unnest(patient_ids) as patient_id,
                unnest(encounter_ids) as encounter_id
            from traces
        ) where {is_in("patient_id")} or {is_in("encounter_id")}
        """
    )
    _find_others(connection, load_id)
    conditions = {TRACES: f"trace_id in (from suspects) and {is_in('trace_id', table='others')}"}
    for kind in kinds().values():
        if kind.name != TRACES and (columns := id_columns(kind)):
            theirs, others = (
                " or ".join(is_in(column, table=table) for column in columns)
                for table in ("theirs", "others")
            )
            key = key_of(kind)
            conditions[kind.name] = f"""({theirs}) and ({others} or {key} in (
                select {key} from raw.{kind.table} where load_id != {load_id} and ({others})
            ))"""
    gone = Counter[str]()
    for name, condition in conditions.items():
        sql = f"delete from raw.{kinds()[name].table} where load_id = {load_id} and {condition}"
        gone += Counter({name: raw.value(connection, sql)})
    amend_ledger(connection, {load_id: gone})
    return gone


def _find_others(connection: Connection, load_id: int) -> None:
    """The ids that are stored under a patient who is not forgotten."""
    read_traces(connection, f"load_id != {load_id}")
    ids = ("patient_id", "encounter_id", "episode_id")
    links = [
        f"select {', '.join(c if c in columns else 'null' for c in ids)}, null from raw.{table}"
        for table, columns in raw_tables().items()
        if sum(c in columns for c in ids) > 1 or "patient_id" in columns
    ]
    is_known = " or ".join(is_in(column, table="others") for column in ids[:2])
    connection.execute(
        f"""
        create or replace temp table links as
        select unnest(patient_ids) as patient_id, unnest(encounter_ids) as encounter_id,
            episode_id, trace_id
        from traces
        union {" union ".join(links)};

        create or replace temp table others as
        select distinct 'patient_id' as kind, patient_id as id from links
        where patient_id is not null and not {is_in("patient_id")}
        """
    )
    for column in (*ids[1:], "trace_id"):
        connection.execute(
            f"insert into others select distinct '{column}', {column} from links "
            f"where {column} is not null and ({is_known}) and not {is_in(column)}"
        )
    connection.execute(
        f"""
        insert into others select 'trace_id', trace_id from traces
        where {is_in("episode_id", table="others")} and len(patient_ids || encounter_ids) = 0
        """
    )
