-- One row per episode, with the id that marts show: its own, unless that could identify a patient.
{{ config(materialized='view') }}

with described as (
    select * from {{ ref('baton', 'int_episode_descriptions') }}
),

-- Any load will do: an id that was once this encounter's patient is still somebody's.
encounter_patients as (
    select
        encounter_id,
        min(patient_id) as patient_id
    from {{ ref('baton', 'stg_encounter_ids') }}
    group by encounter_id
),

-- An episode that is linked to nobody may still have a known record number in its id.
own_numbers as (
    select
        episode_id,
        {{ baton.explode(baton.record_numbers('episode_id')) }} as piece
    from described
    -- Of some forgotten ids, only a hash of the whole is left.
    union all
    select
        episode_id,
        {{ baton.explode(baton.regex_extract_all('upper(episode_id)', '[A-Z]+-?[0-9]{6,}')) }}
            as piece
    from described
    union all
    select
        episode_id,
        episode_id as piece
    from described
),

numbered as (
    select distinct own_numbers.episode_id
    from own_numbers
    cross join {{ ref('baton', 'stg_warehouse') }} as warehouse
    inner join {{ ref('baton', 'core_record_numbers') }} as known
        on {{ baton.pseudonym('own_numbers.piece', 'warehouse.secret') }} = known.number_hash
)

select
    described.episode_id,
    case
        when settings.hide_episode_ids
            or described.holds_found_id
            or numbered.episode_id is not null
            or {{ baton.holds_id('described.episode_id', 'described.encounter_id') }}
            or {{ baton.holds_id('described.episode_id', 'described.patient_id') }}
            or {{ baton.holds_id('described.episode_id', 'encounter_patients.patient_id') }}
            then {{ baton.pseudonym('described.episode_id', 'warehouse.secret') }}
        else described.episode_id
    end as public_episode_id
from described
cross join {{ ref('baton', 'stg_warehouse') }} as warehouse
cross join {{ ref('baton', 'stg_settings') }} as settings
left join numbered on described.episode_id = numbered.episode_id
left join encounter_patients on described.encounter_id = encounter_patients.encounter_id
