-- One row per piece of real work: its stay, if it has one, and its minutes and cost, if known.
-- The audit log's events on one discharge, in one role and activity, are one piece.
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
),

-- Work on a session that was replayed was done once.
replays as (
    select
        replayed_id,
        coalesce(min(case when setting = 'production' then episode_id end), min(episode_id))
            as episode_id
    from episodes
    where replayed_id is not null
    group by replayed_id
),

pieces as (
    select
        work_log.work_key,
        coalesce(stay_encounters.stay_id, episode_links.stay_id, latest.stay_id) as stay_id,
        case
            when stay_encounters.stay_id is not null then 'encounter'
            when episode_links.stay_id is not null then 'episode'
            when latest.stay_id is not null then 'patient'
        end as linked_by,
        work_log.role,
        work_log.activity,
        work_log.minutes,
        work_log.minutes as minutes_at_short_gap,
        work_log.minutes as minutes_at_long_gap,
        after_hours.after_hours_minutes,
        work_log.is_estimated,
        false as is_audited,
        overlapping.work_key is not null as overlaps_audit_log
    from work_log
    left join replays on work_log.episode_id = replays.replayed_id
    left join episodes on coalesce(replays.episode_id, work_log.episode_id) = episodes.episode_id
    left join stay_encounters on work_log.encounter_id = stay_encounters.encounter_id
    left join episode_links
        on coalesce(replays.episode_id, work_log.episode_id) = episode_links.episode_id
    {{ baton.join_latest_discharge('work_log.patient_id', 'work_log.started_by', 'latest') }}
    left join after_hours on work_log.work_key = after_hours.work_key
    left join {{ ref('baton', 'int_overlapping_work') }} as overlapping
        on work_log.work_key = overlapping.work_key
    where episodes.setting is distinct from 'simulation'
    union all
    select
        concat_ws('|', 'audit_log', stay_id, coalesce(role, ''), activity) as work_key,
        stay_id,
        'audit_log' as linked_by,
        role,
        activity,
        minutes,
        minutes_at_short_gap,
        minutes_at_long_gap,
        after_hours_minutes,
        false as is_estimated,
        true as is_audited,
        false as overlaps_audit_log
    from {{ ref('baton', 'int_audit_work') }}
)

select
    pieces.*,
    pieces.activity in ('second_call', 'chart_recheck') as is_rework,
    {{ baton.divide('pieces.minutes * coalesce(rates.hourly_cost, fallback.hourly_cost)', 60) }}
        as labour_cost,
    coalesce(rates.is_default, false) as has_default_rate
from pieces
left join rates on {{ baton.spelling('pieces.role') }} = rates.spelling_key
left join rates as fallback on fallback.role = 'other'
