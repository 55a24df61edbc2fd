"""Who is one person, and whose an encounter is, by the rules of the staging models."""

from duckdb import DuckDBPyConnection as Connection

from ingest.kinds import kinds
from ingest.store.versions import standing, stored, versions


def add_merged_ids(connection: Connection) -> None:
    """Add to `theirs` each patient id that a chain of merges joins to one of them."""
    connection.execute(
        f"""
        insert into theirs
        with recursive merges as (
            select patient_id, merged_into from ({standing(kinds()["patients"])})
            where merged_into is not null
        ),
        links (one, other) as (from merges union select merged_into, patient_id from merges),
        person (id) as (
            select id from theirs where kind = 'patient_id'
            union select other from person inner join links on id = one
        )
        select 'patient_id', id from person except select kind, id from theirs
        """
    )


def owners() -> str:
    """SQL for each encounter id's patient, or patients where both they and the dates differ.

    A retracted row is still someone's.
    """
    encounters = kinds()["encounters"]
    return f"""
        with claims as (
            select encounter_id, patient_id, admitted_at, discharged_at,
                row_number() over (order by load_order, recency desc) as place
            from ({versions(encounters, stored(encounters))})
            union all
            select encounter_id, patient_id,
                coalesce(admitted_at, if(trigger_event in ('A01', 'A04'), message_at, null)),
                discharged_at, -row_number() over (order by message_at desc)
            from raw.adt_events
        ),
        latest as (
            select encounter_id, patient_id, max(place) as place,
                cast(arg_max(admitted_at, place) as date) as first_day,
                cast(arg_max(discharged_at, place) as date) as last_day
            from claims where patient_id is not null group by all
        )
        select encounter_id, patient_id from latest
        where not exists (
            select * from latest as later
            where later.encounter_id = latest.encounter_id and later.place > latest.place
                and (later.first_day != latest.first_day or later.last_day != latest.last_day)
                    is not true
        )"""
