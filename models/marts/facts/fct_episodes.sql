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
    episodes.has_base_model_price
from episodes
left join handoffs on episodes.episode_id = handoffs.episode_id
