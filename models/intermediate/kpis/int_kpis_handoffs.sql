-- One row per hand-off and KPI of what its receiver did.
with handoffs as (
    select * from {{ ref('baton', 'core_handoff_verdicts') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

-- The span that ends last is the agent's outermost, which says how its work came out.
last_work as (
    select
        episode_id,
        actor,
        bool_or(ended_at is null) as is_running,
        bool_or(ended_at is null and is_error) as broke_off,
        max(ended_at) as ended_at,
        max(case when is_error then ended_at end) as failed_at
    from {{ ref('baton', 'core_spans') }}
    group by episode_id, actor
),

pickups as (
    select
        episode_id,
        case pickup when 'picked_up' then true when 'missed' then false end as is_picked_up
    from handoffs
    where pickup != 'not_checked'
),

subtasks as (
    select
        handoffs.episode_id,
        case
            when not handoffs.is_receiver_traced or handoffs.pickup = 'pending' then null
            when last_work.actor is null or last_work.broke_off then false
            when last_work.is_running then null
            when last_work.failed_at = last_work.ended_at then false
            else {{ baton.seconds_between('last_work.ended_at', 'handoffs.handed_off_at') }}
                <= settings.pickup_clock_skew_seconds
        end as is_completed
    from handoffs
    cross join settings
    left join last_work
        on handoffs.episode_id = last_work.episode_id
            and handoffs.receiver = last_work.actor
    where handoffs.receiver_kind = 'agent'
)

{{ baton.kpi_rows('pickups', {'pickup_rate': ['is_picked_up', '1']}) }}
union all
{{ baton.kpi_rows('subtasks', {'collaboration_success_rate': ['is_completed', '1']}) }}
