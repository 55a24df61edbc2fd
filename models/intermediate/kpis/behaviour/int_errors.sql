-- One row per failed model call, tool call, agent run or root span. It is recovered if the same
-- tool, or the same agent's model call or run, started later in the episode and worked.
{{ baton.incremental('episode_id') }}

with steps as (
    select
        episode_id,
        trace_id,
        span_id,
        actor,
        tool_name,
        started_at,
        ended_at,
        is_error,
        case
            when is_tool_call then 'tool'
            when is_llm_call then 'model'
            else 'agent'
        end as step,
        case when is_tool_call then tool_name else actor end as subject
    from {{ baton.changed(ref('baton', 'core_spans')) }}
    where is_tool_call or is_llm_call or is_agent or parent_span_id is null
),

attempts as (
    select
        *,
        max(case when not is_error then started_at end) over (
            partition by episode_id, step, subject
        ) as last_worked_at
    from steps
)

select
    episode_id,
    trace_id,
    span_id,
    step,
    actor,
    tool_name,
    coalesce(ended_at, started_at) as failed_at,
    coalesce(last_worked_at > started_at, false) as is_recovered
from attempts
where is_error
