-- One row per encounter and ICD code, from the encounter's own cell or from a file of diagnoses.
{# A spreadsheet drops the zeros of ICD-9's 041.04, whose category has three digits. #}
{% set with_zeros = baton.regex_replace(
    baton.regex_replace('trim(code)', '^(\\d)(\\.\\d+)$', '0\\1\\2'), '^(\\d\\d)(\\.\\d*)?$', '0\\1\\2'
) %}

with filed as (
    {{ baton.latest_rows('diagnoses') }}
),

cells as (
    select
        encounter_id,
        {{ baton.regex_split('diagnoses', '[|;,\\s]+') }} as pieces,
        -- In a report's "Vitamin B12 deficiency [E53.8]", only what is set apart is a code.
        case
            when {{ baton.regex_matches('diagnoses', '[A-Za-z]{5}') }}
                then {{ baton.regex_extract_all(
                    'diagnoses', '(?:^|[\\[(;|])\\s*([A-Z]\\d[\\dA-Z]\\.?[\\dA-Z]{0,4})\\b', 1
                ) }}
        end as set_apart
    from {{ ref('baton', 'stg_encounters') }}
),

listed as (
    select
        encounter_id,
        {{ baton.explode_with_place(
            'case when ' ~ baton.list_size('set_apart') ~ ' > 0 then set_apart else pieces end',
            'code', 'place'
        ) }}
    from cells
),

written as (
    select
        encounter_id,
        {{ baton.icd_code(with_zeros) }} as code,
        icd_version,
        position
    from filed
    union all
    select
        encounter_id,
        {{ baton.icd_code(with_zeros) }} as code,
        cast(null as bigint) as icd_version,
        place as position
    from listed
),

codes as (
    select
        encounter_id,
        code,
        max(icd_version) as icd_version,
        coalesce(bool_or(position = 1), false) as is_principal,
        {{ baton.regex_matches('code', '^(\\d{3,5}|V\\d{2,4}|E[089]\\d{2,3})$') }} as fits_icd_9,
        {{ baton.regex_matches('code', '^[A-Z]\\d[A-Z0-9]{1,5}$') }} as fits_icd_10
    from written
    group by encounter_id, code
)

select
    encounter_id,
    code,
    is_principal,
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
