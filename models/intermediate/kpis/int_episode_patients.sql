-- One row per episode: the groups that its patient belongs to, null where they are not known.
{{ config(materialized='view') }}
{% set age_bands = {85: '85+', 75: '75-84', 65: '65-74', 45: '45-64', 18: '18-44', 0: '0-17'} %}

with episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

links as (
    select * from {{ ref('baton', 'core_episode_stays') }}
),

stays as (
    select * from {{ ref('baton', 'core_stays') }}
),

encounters as (
    select * from {{ ref('baton', 'stg_encounters') }}
),

patients as (
    select * from {{ ref('baton', 'stg_patients') }}
),

described as (
    select
        episodes.episode_id,
        coalesce(encounters.patient_id, episodes.patient_id) as patient_id,
        coalesce(stays.facility, encounters.facility) as facility,
        patients.sex,
        patients.race,
        patients.language,
        patients.birth_date,
        cast(episodes.started_at as date) as started_on
    from episodes
    left join links on episodes.episode_id = links.episode_id
    left join stays on links.stay_id = stays.stay_id
    left join encounters on episodes.encounter_id = encounters.encounter_id
    left join patients on coalesce(encounters.patient_id, episodes.patient_id) = patients.patient_id
)

select
    episode_id,
    patient_id,
    facility,
    case
        {% for years, band in age_bands.items() %}
            when {{ baton.add_months('birth_date', 12 * years) }} <= started_on then '{{ band }}'
        {% endfor %}
    end as age_band,
    sex,
    race,
    language
from described
