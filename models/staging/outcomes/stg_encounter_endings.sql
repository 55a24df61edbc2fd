-- One row per encounter, with its ending as the other rows of its stay and patient show it.
{{ config(materialized='view') }}

with encounters as (
    select
        *,
        -- Systems write "still here" as a far-off date. Research data is shifted as a whole.
        discharged_at > loaded_at
        and discharged_at > {{ baton.add_months('admitted_at', 120) }} as is_open_ended
    from {{ ref('baton', 'stg_encounter_rows') }}
),

-- A part of a stay, such as the time on one ward, ends when the whole does.
ended as (
    select
        parts.encounter_id,
        parts.shared_id,
        parts.patient_id,
        parts.admitted_at,
        parts.admitted_at_offset,
        {% for column in ['discharged_at', 'discharged_at_offset'] %}
            case
                when wholes.encounter_id is null and parts.is_open_ended is not true
                    then parts.{{ column }}
                when wholes.is_open_ended is not true then wholes.{{ column }}
            end as {{ column }},
        {% endfor %}
        case
            when wholes.encounter_id is null or listed.disposition in ('died', 'ama')
                then parts.disposition
            else wholes.disposition
        end as disposition,
        {% for column in ['planned', 'facility'] %}
            coalesce(wholes.{{ column }}, parts.{{ column }}) as {{ column }},
        {% endfor %}
        {% for column in ['encounter_class', 'unit', 'payer', 'risk_band', 'diagnoses', 'extra'] %}
            parts.{{ column }},
        {% endfor %}
        parts.loaded_at
    from encounters as parts
    left join encounters as wholes
        on parts.part_of = wholes.encounter_id
            and parts.patient_id = wholes.patient_id
            and parts.encounter_class is not distinct from wholes.encounter_class
    left join {{ ref('baton', 'stg_dispositions') }} as listed
        on {{ baton.spelling('parts.disposition') }} = listed.spelling_key
)

select
    ended.*,
    coalesce(
        patients.death_date between cast(ended.admitted_at as date)
        and cast(ended.discharged_at as date),
        false
    ) as holds_death
from ended
left join {{ ref('baton', 'stg_patients') }} as patients on ended.patient_id = patients.patient_id
