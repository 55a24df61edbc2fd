-- One row per encounter and ICD code, from the encounter's own cell or from a file of diagnoses.
{# A spreadsheet drops the zeros of ICD-9's 041.04, whose category has three digits. #}
{% set with_zeros = baton.regex_replace(
    baton.regex_replace('trim(code)', '^(\\d)(\\.\\d+)$', '0\\1\\2'), '^(\\d\\d)(\\.\\d*)?$', '0\\1\\2'
) %}

with filed as (
    {{ baton.latest_rows('diagnoses') }}
),

listed as (
    select
        encounter_id,
        {{ baton.explode(baton.regex_split('diagnoses', '[|;,\\s]+')) }} as code
    from {{ ref('baton', 'stg_encounters') }}
),

written as (
    select
        encounter_id,
        {{ baton.icd_code(with_zeros) }} as code,
        icd_version
    from filed
    union all
    select
        encounter_id,
        {{ baton.icd_code(with_zeros) }} as code,
        cast(null as bigint) as icd_version
    from listed
),

codes as (
    select
        encounter_id,
        code,
        max(icd_version) as icd_version,
        {{ baton.regex_matches('code', '^(\\d{3,5}|V\\d{2,4}|E[089]\\d{2,3})$') }} as fits_icd_9,
        {{ baton.regex_matches('code', '^[A-Z]\\d[A-Z0-9]{1,5}$') }} as fits_icd_10
    from written
    group by encounter_id, code
)

select
    encounter_id,
    code,
    case
        when icd_version is not null then icd_version
        when not fits_icd_10 then 9
        -- V43.4 is a vascular graft in ICD-9 and a car crash in ICD-10: its neighbours decide.
        when bool_or(not fits_icd_9) over (partition by encounter_id) then 10
        else 9
    end as icd_version
from codes
-- SNOMED's 44054006 would otherwise pass for ICD-9's 440.
where fits_icd_9 or fits_icd_10
