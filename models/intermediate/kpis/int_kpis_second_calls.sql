-- One row per transfer or escalation: did it close without a second call? A call counts against the
-- last hand-off before it, in the episode that it names or else in any episode of its discharge.
with handoffs as (
    select
        handoffs.episode_id,
        handoffs.trace_id,
        handoffs.handoff_id,
        handoffs.handed_off_at,
        links.stay_id
    from {{ ref('baton', 'core_handoffs') }} as handoffs
    left join {{ ref('baton', 'core_episode_stays') }} as links
        on handoffs.episode_id = links.episode_id and links.setting = 'production'
    where handoffs.handoff_type != 'delegation'
),

work_log as (
    select
        episodes.episode_id,
        linked.stay_id,
        listed.activity,
        listed.started_by
    from {{ ref('baton', 'stg_work') }} as listed
    left join {{ ref('baton', 'core_work') }} as linked on listed.work_key = linked.work_key
    -- An id that no trace has names no episode, and must not keep a call from its discharge.
    left join {{ ref('baton', 'core_episodes') }} as episodes
        on listed.episode_id = episodes.episode_id
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

-- A log that never says `second_call` may have another word for it.
vocabulary as (
    select
        bool_or(activity = 'second_call') as names_second_calls,
        count(*) > 0 as has_rows
    from work_log
),

scopes as (
    select
        *,
        'episode ' || episode_id as scope
    from handoffs
    union all
    select
        *,
        'discharge ' || stay_id as scope
    from handoffs
    where stay_id is not null
),

stretches as (
    select
        *,
        lead(handed_off_at) over (
            partition by scope order by handed_off_at, trace_id, handoff_id
        ) as next_at
    from scopes
),

logged as (
    select 'episode ' || episode_id as scope from work_log
    union distinct
    select 'discharge ' || stay_id as scope from work_log
),

calls as (
    select
        coalesce('episode ' || episode_id, 'discharge ' || stay_id) as scope,
        coalesce(started_by, cast('9999-01-01' as timestamp)) as started_by
    from work_log
    where activity = 'second_call'
),

followed as (
    select
        stretches.episode_id,
        count(logged.scope) > 0 as is_logged,
        count(stretches.stay_id) > 0 as has_discharge,
        count(calls.scope) > 0 as has_second_call
    from stretches
    left join logged on stretches.scope = logged.scope
    left join calls
        on stretches.scope = calls.scope
            and stretches.handed_off_at <= calls.started_by
            and coalesce(stretches.next_at, cast('9999-12-31' as timestamp)) > calls.started_by
    group by stretches.episode_id, stretches.trace_id, stretches.handoff_id
),

closures as (
    select
        followed.episode_id,
        case
            when vocabulary.names_second_calls and followed.is_logged
                or settings.work_log_complete
                and vocabulary.has_rows
                and (followed.is_logged or followed.has_discharge)
                then not followed.has_second_call
        end as is_closed
    from followed
    cross join vocabulary
    cross join settings
)

{{ baton.kpi_rows('closures', {'closed_without_second_call_rate': ['is_closed', '1']}) }}
