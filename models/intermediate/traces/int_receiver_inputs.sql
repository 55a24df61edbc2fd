-- One row per detected hand-off whose receiver's first input was recorded.
{{ baton.incremental('trace_id') }}

{% set numbered = '^(?:llm\\.input_messages|gen_ai\\.prompt)\\.(\\d+)\\.' %}
{% set is_said = baton.regex_matches('name', '(content|text|arguments)$') %}
{% set said = 'case when ' ~ is_said ~ ' then text end' %}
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
        staged.kind
    from {{ baton.changed(ref('baton', 'core_spans')) }} as spans
    inner join {{ baton.changed(ref('baton', 'stg_spans')) }} as staged
        on spans.trace_id = staged.trace_id and spans.span_id = staged.span_id
    where staged.has_input
        and staged.kind in ('llm', 'agent')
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
            order by inputs.kind = 'agent', inputs.started_at, inputs.trace_id, inputs.span_id
        ) as preference
    from stints as handed
    inner join stints as received
        on handed.episode_id = received.episode_id
            and handed.actor = received.actor
            and handed.stint = received.stint
    inner join inputs on received.trace_id = inputs.trace_id and received.span_id = inputs.span_id
    where received.is_input and not handed.is_input
),

first_inputs as (
    select
        candidates.handoff_trace_id as trace_id,
        candidates.handoff_id,
        {{ baton.span_value('input') }} as whole_input,
        case when shapes.input_key is null then landed.attributes end as attributes,
        case when shapes.input_key is null then landed.events end as events
    from candidates
    {{ baton.join_landed_span('candidates') }}
    where candidates.preference = 1
),

-- Older conventions spread the messages over numbered attributes, or over events.
message_parts as (
    select
        first_inputs.trace_id,
        first_inputs.handoff_id,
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
        max(case when name like '%.role' then text end) as role,
        {{ baton.join_in_order(said, 'name', '\n') }} as text
    from message_parts
    where place is not null
    group by trace_id, handoff_id, place
    union all
    select
        first_inputs.trace_id,
        first_inputs.handoff_id,
        logged.place,
        {{ baton.regex_extract(event_name, '^gen_ai\\.(\\w+)') }} as role,
        {{ baton.json_text('logged.element', 'attributes.content') }} as text
    from first_inputs
    {{ baton.join_elements(baton.json_items('first_inputs.events'), 'logged') }}
    where {{ event_name }} like 'gen_ai.%.message'
),

conversations as (
    select
        trace_id,
        handoff_id,
        '[' || {{ baton.join_in_order(
            "'{\"role\":' || " ~ baton.json_quote("coalesce(role, 'user')")
            ~ " || ',\"content\":' || " ~ baton.json_quote('text') ~ " || '}'",
            'place, role', ','
        ) }} || ']' as content
    from messages
    where text is not null
    group by trace_id, handoff_id
)

select
    trace_id,
    handoff_id,
    -- A whole request also lists the tools on offer, which say nothing of the patient.
    coalesce(
        -- LangChain sends a batch of one conversation.
        case
            when {{ baton.json_text('whole_input', 'messages[0]') }} like '[%'
                then {{ baton.json_text('whole_input', 'messages[0]') }}
        end,
        {{ baton.json_text('whole_input', 'messages') }},
        {{ baton.json_text('whole_input', 'contents') }},
        -- Or it prints the conversation as one prompt, with a speaker before each message.
        '[{"role":"system","content":' || {{ baton.regex_replace(
            baton.json_quote(baton.json_text('whole_input', 'prompts[0]')),
            '\\\\n(Human|AI|Tool): ',
            '"},{"role":"\\1","content":"'
        ) }} || '}]',
        whole_input
    ) as content
from first_inputs
where trim(whole_input) not in ('', '{}', '[]', 'null')
union all
select * from conversations
