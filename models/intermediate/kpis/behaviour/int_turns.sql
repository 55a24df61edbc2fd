-- One row per trace in which agents worked. An episode can last days, so latency is taken per
-- trace, and the spans of people who answer later are left out.
{{ baton.incremental('episode_id') }}

with spans as (
    select * from {{ baton.changed(ref('baton', 'core_spans')) }}
)

select
    episode_id,
    trace_id,
    case
        when count(ended_at) = count(*)
            then {{ baton.seconds_between('min(started_at)', 'max(ended_at)') }}
    end as seconds
from spans
where is_agent or is_llm_call or is_tool_call
group by episode_id, trace_id
