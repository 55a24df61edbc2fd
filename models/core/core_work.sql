-- One row per piece of real work: its stay, if it has one, and its minutes and cost, if known.
with work_log as (
    select * from {{ ref('baton', 'stg_work') }}
),

stay_encounters as (
    select * from {{ ref('baton', 'core_stay_encounters') }}
),

episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

episode_links as (
    select * from {{ ref('baton', 'core_episode_stays') }}
),

rates as (
    select * from {{ ref('baton', 'stg_role_rates') }}
),

after_hours as (
    select * from {{ ref('baton', 'int_after_hours') }}
)

select
    work_log.work_key,
    coalesce(stay_encounters.stay_id, episode_links.stay_id, latest.stay_id)
        as stay_id,
    case
        when stay_encounters.stay_id is not null then 'encounter'
        when episode_links.stay_id is not null then 'episode'
        when latest.stay_id is not null then 'patient'
    end as linked_by,
    work_log.role,
    work_log.activity,
    work_log.activity in ('second_call', 'chart_recheck') as is_rework,
    work_log.minutes,
    work_log.is_estimated,
    after_hours.after_hours_minutes,
    {{ baton.divide('work_log.minutes * coalesce(rates.hourly_cost, fallback.hourly_cost)', 60) }}
        as labour_cost,
    coalesce(rates.is_default, false) as has_default_rate
from work_log
left join episodes on work_log.episode_id = episodes.episode_id
left join stay_encounters on work_log.encounter_id = stay_encounters.encounter_id
left join episode_links on work_log.episode_id = episode_links.episode_id
{{ baton.join_latest_discharge('work_log.patient_id', 'work_log.started_by', 'latest') }}
left join after_hours on work_log.work_key = after_hours.work_key
left join rates on {{ baton.spelling('work_log.role') }} = rates.spelling_key
left join rates as fallback on fallback.role = 'other'
where episodes.setting is distinct from 'simulation'
