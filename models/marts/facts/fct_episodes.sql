-- One row per episode that has spans.
with episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

handoffs as (
    select
        episode_id,
        count(*) as handoffs,
        bool_or(handoff_type = 'escalation') as is_escalated
    from {{ ref('baton', 'core_handoffs') }}
    group by episode_id
),

discharges as (
    select
        links.episode_id,
        discharges.discharge_key
    from {{ ref('baton', 'core_episode_stays') }} as links
    inner join {{ ref('baton', 'core_discharges') }} as discharges
        on links.stay_id = discharges.stay_id
    -- A simulation may borrow a patient's id, but it was no part of their care.
    where links.setting = 'production'
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
)

select
    episodes.public_episode_id as episode_id,
    episodes.release,
    episodes.setting,
    episodes.spans,
    episodes.llm_calls,
    episodes.tool_calls,
    episodes.input_tokens,
    episodes.output_tokens,
    coalesce(handoffs.handoffs, 0) as handoffs,
    coalesce(handoffs.is_escalated, false) as is_escalated,
    episodes.tool_errors,
    episodes.cached_tokens,
    episodes.cost,
    episodes.model,
    episodes.started_at,
    episodes.ended_at,
    {{ baton.seconds_between('episodes.started_at', 'episodes.ended_at') }} as duration_seconds,
    episodes.scenario_id,
    episodes.task_template,
    episodes.ux_pattern,
    episodes.persona,
    episodes.noise,
    episodes.has_base_model_price,
    discharges.discharge_key,
    {{ baton.local_date('episodes.started_at', 'settings.time_zone') }} as started_on
from episodes
cross join settings
left join handoffs on episodes.episode_id = handoffs.episode_id
left join discharges on episodes.episode_id = discharges.episode_id
