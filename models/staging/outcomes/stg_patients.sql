-- One row per patient.
with patients as (
    {{ baton.latest_rows('patients') }}
)

select
    patient_id,
    birth_date,
    case {{ baton.category('sex') }}
        when 'f' then 'female'
        when 'm' then 'male'
        else {{ baton.category('sex') }}
    end as sex,
    {{ baton.category('race') }} as race,
    {{ baton.category('language') }} as language
from patients
