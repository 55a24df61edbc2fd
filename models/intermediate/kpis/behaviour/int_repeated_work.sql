-- One row per hand-off whose receiver went on to call a tool: did it fetch again what another actor
-- had already fetched? Null if the calls' arguments or results were not recorded.
{{ baton.incremental('trace_id') }}

with calls as (
    select
        episode_id,
        trace_id,
        span_id,
        actor,
        tool_name,
        started_at,
        {{ baton.sha256("arguments || '|' || result") }} as fingerprint
    from {{ baton.changed(ref('baton', 'core_tool_calls')) }}
    where not is_error
),

timeline as (
    select
        episode_id,
        actor,
        started_at as happened_at,
        trace_id,
        span_id,
        true as is_call,
        case
            when fingerprint is not null
                then first_value(actor) over (
                        partition by episode_id, tool_name, fingerprint
                        order by started_at, trace_id, span_id
                    ) != actor
        end as is_repeat
    from calls
    union all
    select
        episode_id,
        receiver as actor,
        handed_off_at as happened_at,
        trace_id,
        handoff_id as span_id,
        false as is_call,
        null as is_repeat
    from {{ baton.changed(ref('baton', 'core_handoffs')) }}
),

shifts as (
    select
        *,
        count(case when not is_call then 1 end) over (
            partition by episode_id, actor order by happened_at, is_call, trace_id, span_id
            rows unbounded preceding
        ) as shift
    from timeline
)

select
    max(case when not is_call then trace_id end) as trace_id,
    max(case when not is_call then span_id end) as handoff_id,
    case when count(is_repeat) = count(*) - 1 then bool_or(is_repeat) end as has_repeat
from shifts
where shift > 0
group by episode_id, actor, shift
having count(*) > 1
