-- One row per detected hand-off whose receiver's first input was recorded.
{{ baton.incremental('trace_id') }}

{% set numbered = '^(?:llm\\.input_messages|gen_ai\\.prompt)\\.(\\d+)\\.' %}
{% set is_said = baton.regex_matches('name', '(content|text|arguments)$') %}
{% set said = 'case when ' ~ is_said ~ ' then text end' %}
{% set event_text = baton.json_text('logged.element', 'attributes.content') %}
{% set event_name = baton.json_text('logged.element', 'name') %}

with handoffs as (
    select * from {{ baton.changed(ref('baton', 'int_handoff_parties')) }}
),

inputs as (
    select
        spans.episode_id,
        spans.actor,
        spans.started_at,
        staged.load_id,
        staged.line,
        staged.shape_id,
        staged.trace_id,
        staged.span_id,
        staged.kind,
        staged.has_input
    from {{ baton.changed(ref('baton', 'core_spans')) }} as spans
    inner join {{ baton.changed(ref('baton', 'stg_spans')) }} as staged
        on spans.trace_id = staged.trace_id and spans.span_id = staged.span_id
    where (staged.kind = 'agent' or (staged.kind = 'llm' and staged.has_input))
        and spans.episode_id in (
            select handoffs.episode_id from handoffs
            where handoffs.is_detected
        )
),

events as (
    select
        episode_id,
        receiver as actor,
        handed_off_at as happened_at,
        trace_id,
        handoff_id as span_id,
        false as is_input
    from handoffs
    union all
    select
        episode_id,
        actor,
        started_at as happened_at,
        trace_id,
        span_id,
        true as is_input
    from inputs
),

-- An actor's stint runs from one hand-off to it until the next.
stints as (
    select
        *,
        count(case when not is_input then 1 end) over (
            partition by episode_id, actor
            order by happened_at, is_input, trace_id, span_id
            rows unbounded preceding
        ) as stint
    from events
),

-- What the model was sent is the truth. An agent span's own input stands in where that is absent.
candidates as (
    select
        inputs.*,
        handed.trace_id as handoff_trace_id,
        handed.span_id as handoff_id,
        row_number() over (
            partition by handed.trace_id, handed.span_id
            order by
                not inputs.has_input, inputs.kind = 'agent',
                inputs.started_at, inputs.trace_id, inputs.span_id
        ) as preference,
        row_number() over (
            partition by handed.trace_id, handed.span_id, inputs.kind
            order by inputs.started_at, inputs.trace_id, inputs.span_id
        ) as place_in_kind
    from stints as handed
    inner join stints as received
        on handed.episode_id = received.episode_id
            and handed.actor = received.actor
            and handed.stint = received.stint
    inner join inputs on received.trace_id = inputs.trace_id and received.span_id = inputs.span_id
    where received.is_input and not handed.is_input
),

-- Some frameworks record the system prompt on the agent's span alone.
recorded as (
    select
        candidates.handoff_trace_id as trace_id,
        candidates.handoff_id,
        candidates.preference,
        candidates.has_input,
        {{ baton.span_value('input') }} as whole_input,
        {{ baton.span_value('system_prompt') }} as system_prompt,
        {{ baton.is_flagged_partial() }} as is_flagged,
        landed.attributes,
        landed.events
    from candidates
    {{ baton.join_landed_span('candidates') }}
    where candidates.preference = 1 or (candidates.kind = 'agent' and candidates.place_in_kind = 1)
),

first_inputs as (
    select
        calls.trace_id,
        calls.handoff_id,
        {{ baton.request_messages('calls.whole_input') }} as conversation,
        nullif(trim(coalesce(
            calls.system_prompt,
            {{ baton.request_system_prompt('calls.whole_input') }},
            {{ baton.numbered_system_prompt('calls.attributes') }},
            agents.system_prompt
        )), '') as system_prompt,
        calls.is_flagged
        or {{ baton.is_unclosed('calls.whole_input') }}
        or {{ baton.was_cut_at_limit('calls.whole_input', 'calls.attributes') }}
        or {{ baton.was_cut_at_limit('calls.system_prompt', 'calls.attributes') }} as is_partial,
        case when calls.whole_input is null then calls.attributes end as attributes,
        case when calls.whole_input is null then calls.events end as events
    from recorded as calls
    left join recorded as agents
        on calls.trace_id = agents.trace_id
            and calls.handoff_id = agents.handoff_id
            and agents.preference > 1
    where calls.preference = 1 and calls.has_input
),

-- Older conventions spread the messages over numbered attributes, or over events.
message_parts as (
    select
        first_inputs.trace_id,
        first_inputs.handoff_id,
        first_inputs.attributes,
        try_cast({{ baton.regex_extract('names.element', numbered) }} as bigint) as place,
        names.element as name,
        {{ baton.map_value('first_inputs.attributes', 'names.element') }} as text
    from first_inputs
    {{ baton.join_elements('map_keys(first_inputs.attributes)', 'names') }}
),

messages as (
    select
        trace_id,
        handoff_id,
        place,
        true as is_numbered,
        max(case when name like '%.role' then text end) as role,
        {{ baton.join_in_order(said, 'name', '\n') }} as text,
        bool_or({{ baton.was_cut_at_limit('text', 'attributes') }}) as is_cut
    from message_parts
    where place is not null
    group by trace_id, handoff_id, place
    union all
    select
        first_inputs.trace_id,
        first_inputs.handoff_id,
        logged.place,
        false as is_numbered,
        {{ baton.regex_extract(event_name, '^gen_ai\\.(\\w+)') }} as role,
        {{ event_text }} as text,
        {{ baton.was_cut_at_limit(event_text, 'first_inputs.attributes') }} as is_cut
    from first_inputs
    {{ baton.join_elements(baton.json_items('first_inputs.events'), 'logged') }}
    where {{ event_name }} like 'gen_ai.%.message'
),

conversations as (
    select
        trace_id,
        handoff_id,
        '[' || {{ baton.join_in_order(
            'case when text is not null then ' ~ baton.message("coalesce(role, 'user')", 'text') ~ ' end',
            'place, role', ','
        ) }} || ']' as conversation,
        bool_or(
            is_cut or {{ baton.is_unclosed('text') }}
            or (text is null and role in ('user', 'system'))
        )
        -- Messages are numbered from 0, so a gap is one that was dropped.
        or count(case when is_numbered then 1 end) <= max(case when is_numbered then place end)
            as is_partial
    from messages
    group by trace_id, handoff_id
),

given as (
    select
        first_inputs.trace_id,
        first_inputs.handoff_id,
        first_inputs.system_prompt,
        coalesce(first_inputs.conversation, conversations.conversation) as conversation,
        first_inputs.is_partial or conversations.is_partial as is_partial
    from first_inputs
    left join conversations
        on first_inputs.trace_id = conversations.trace_id
            and first_inputs.handoff_id = conversations.handoff_id
)

select
    trace_id,
    handoff_id,
    {{ baton.with_system_prompt('conversation', 'system_prompt') }} as content,
    coalesce(is_partial or conversation is null or {{ baton.is_unclosed('system_prompt') }}, false)
        as is_partial
from given
where conversation is not null or system_prompt is not null
