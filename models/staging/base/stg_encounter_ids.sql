-- One row per row of encounters that was ever loaded, with its two ids.
select
    encounter_id,
    patient_id
from {{ source('raw', 'encounters') }}
