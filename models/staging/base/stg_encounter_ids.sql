-- One row per row of encounters or HL7 event that was ever loaded, with its two ids.
select
    encounter_id,
    patient_id
from {{ source('raw', 'encounters') }}
union all
select
    encounter_id,
    patient_id
from {{ source('raw', 'adt_events') }}
