-- One row per sign of a hand-off: a marker span, or an agent that starts work for another.
{{ baton.incremental('episode_id') }}

with spans as (
    select * from {{ baton.changed(ref('baton', 'core_spans')) }}
),

markers as (
    select * from {{ baton.changed(ref('baton', 'int_handoff_markers')) }}
),

-- An "agent" that makes no call of its own is only the workflow around the real ones.
workers as (
    select distinct
        trace_id,
        actor
    from spans
    where is_llm_call or is_tool_call
),

arrivals as (
    select
        spans.trace_id,
        spans.span_id,
        case when staged.previous_agent is null then 'nested_agent' else 'previous_agent' end
            as detected_by,
        coalesce(staged.previous_agent, spans.caller) as sender,
        spans.actor as receiver,
        case when staged.previous_agent is null then 'delegation' end as handoff_type
    from spans
    inner join {{ baton.changed(ref('baton', 'stg_spans')) }} as staged
        on spans.trace_id = staged.trace_id and spans.span_id = staged.span_id
    left join workers on spans.trace_id = workers.trace_id and spans.caller = workers.actor
    left join markers on spans.trace_id = markers.trace_id and spans.scope_span_id = markers.span_id
    where spans.is_agent
        and not spans.is_handoff
        -- An agent that runs inside a hand-off tool is that hand-off's receiver.
        and markers.span_id is null
        and (
            {{ baton.actor_key('staged.previous_agent') }} != {{ baton.actor_key('spans.actor') }}
            or (workers.actor is not null and spans.actor != spans.caller)
        )
),

hosts as (
    select distinct
        trace_id,
        scope_span_id as span_id
    from spans
    where is_agent
),

signs as (
    select
        markers.trace_id,
        markers.span_id,
        markers.detected_by,
        markers.sender,
        markers.receiver,
        markers.receiver_kind,
        case
            when markers.handoff_type is not null then markers.handoff_type
            when markers.detected_by = 'attribute' or markers.receiver_kind = 'human' then null
            -- An agent that runs inside the call, as in Inspect, gives the work back when it ends.
            when hosts.span_id is not null then 'delegation'
        end as handoff_type
    from markers
    left join hosts on markers.trace_id = hosts.trace_id and markers.span_id = hosts.span_id
    union all
    select
        trace_id,
        span_id,
        detected_by,
        sender,
        receiver,
        cast(null as string) as receiver_kind,
        handoff_type
    from arrivals
),

timeline as (
    select
        spans.episode_id,
        spans.trace_id,
        spans.span_id,
        spans.started_at,
        spans.actor,
        spans.is_agent,
        spans.is_llm_call,
        signs.detected_by,
        coalesce(signs.sender, spans.actor) as sender,
        signs.receiver,
        signs.receiver_kind,
        signs.handoff_type,
        -- Within one tick of the clock: first a hand-off, then its receiver, then that one's call.
        row_number() over (
            partition by spans.trace_id
            order by spans.started_at, spans.is_llm_call, spans.is_agent, spans.span_id
        ) as place
    from spans
    left join signs on spans.trace_id = signs.trace_id and spans.span_id = signs.span_id
    where spans.is_llm_call or spans.is_agent or signs.span_id is not null
),

placed as (
    select
        *,
        -- The model calls so far. Two signs of one hand-off have none between them.
        count(case when is_llm_call then 1 end) over (
            partition by trace_id order by place rows unbounded preceding
        ) as turn,
        min(case when is_agent then place end) over (
            partition by trace_id {{ baton.later_rows('place', gap=0) }}
        ) as next_agent_place
    from timeline
)

select
    placed.episode_id,
    placed.trace_id,
    placed.span_id,
    placed.started_at,
    placed.place,
    placed.turn,
    placed.detected_by,
    placed.sender,
    coalesce(placed.receiver, next_agents.actor) as receiver,
    placed.receiver is null and next_agents.actor is not null as is_receiver_inferred,
    placed.receiver_kind,
    placed.handoff_type
from placed
-- Where a marker names no receiver, it is the next agent to start in the trace.
left join timeline as next_agents
    on placed.trace_id = next_agents.trace_id
        and placed.next_agent_place = next_agents.place
        and placed.actor is distinct from next_agents.actor
where placed.detected_by is not null
