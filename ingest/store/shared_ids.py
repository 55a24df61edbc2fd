"""One encounter id may stand for two patients' stays, which a key alone cannot tell."""

from duckdb import DuckDBPyConnection as Connection

SHARED = (
    "select encounter_id from raw.encounters group by all having count(distinct patient_id) > 1"
)


def retract_other_patients(connection: Connection, load_id: int) -> None:
    """A whole extract that gives an id to one patient ends another's stay under it."""
    connection.execute(
        f"""
        insert into raw.encounters (load_id, is_deleted, encounter_id, patient_id)
        with landed as (select * from raw.encounters where encounter_id in ({SHARED})),
        arriving as (select * from landed where load_id = $load),
        earlier as (
            select * from landed inner join raw.loads using (load_id) where load_id != $load
            qualify 1 = row_number() over (
                partition by encounter_id, patient_id order by load_order desc, line desc nulls last
            )
        )
        select $load, true, encounter_id, earlier.patient_id
        from earlier inner join arriving using (encounter_id)
        where earlier.is_deleted is not true
        group by all
        having bool_and(arriving.patient_id != earlier.patient_id and coalesce(
            arriving.admitted_at::date != earlier.admitted_at::date
            or arriving.discharged_at::date != earlier.discharged_at::date, false
        ))
        """,
        {"load": load_id},
    )
