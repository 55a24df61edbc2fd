-- One row per encounter and procedure code. ICD-10-PCS has seven characters, and ICD-9 up to four.
with latest as (
    {{ baton.latest_rows('procedures') }}
)

select distinct
    encounter_id,
    {{ baton.icd_code('procedure_code') }} as code,
    case when length({{ baton.icd_code('procedure_code') }}) > 4 then 10 else 9 end as icd_version
from latest
