-- One row per text that a sender was given or read, in the episodes that have no facts: a tool's
-- result, a user's turn or a hand-off to it. Instructions and a model's own turns are left out.
{{ baton.incremental('episode_id') }}

{% set is_users = '(?i)"(role|type)":\\s*"(user|human|tool|function_call_output)"' %}
{% set is_models = '(?i)"(role|type)":\\s*"(system|developer|assistant|model|ai)"' %}

with handoffs as (
    select * from {{ baton.changed(ref('baton', 'core_handoffs')) }}
),

observed as (
    select handoffs.*
    from handoffs
    inner join {{ baton.changed(ref('baton', 'int_handoff_contracts')) }} as contracts
        on handoffs.trace_id = contracts.trace_id and handoffs.handoff_id = contracts.handoff_id
    cross join {{ ref('baton', 'stg_settings') }} as settings
    where settings.observe_facts
        and contracts.has_content
        and contracts.must_carry != '|none|'
        and not exists (
            select 1 from {{ baton.changed(ref('baton', 'int_episode_facts')) }} as facts
            where handoffs.episode_id = facts.episode_id
        )
),

senders as (
    select
        episode_id,
        coalesce(sender, '') as reader,
        max(handed_off_at) as last_handed_off_at
    from observed
    group by episode_id, coalesce(sender, '')
),

calls as (
    select
        senders.reader,
        spans.*
    from {{ baton.changed(ref('baton', 'core_spans')) }} as spans
    inner join senders
        on spans.episode_id = senders.episode_id and coalesce(spans.actor, '') = senders.reader
    where spans.is_llm_call and spans.started_at <= senders.last_handed_off_at
),

conversations as (
    select
        calls.episode_id,
        calls.reader,
        calls.started_at as read_at,
        {{ baton.request_messages('coalesce(texts.input, texts.spread_input)') }} as content,
        false as is_handoff
    from calls
    inner join {{ baton.changed(ref('baton', 'core_span_texts')) }} as texts
        on calls.trace_id = texts.trace_id and calls.span_id = texts.span_id
    union all
    select
        senders.episode_id,
        senders.reader,
        handoffs.handed_off_at as read_at,
        handoffs.content,
        true as is_handoff
    from handoffs
    inner join senders
        on handoffs.episode_id = senders.episode_id and handoffs.receiver = senders.reader
),

messages as (
    select
        conversations.episode_id,
        conversations.reader,
        conversations.read_at,
        listed.place as message_number,
        listed.element as text
    from conversations
    {{ baton.join_elements(baton.json_items('conversations.content'), 'listed') }}
    where {{ baton.regex_matches('listed.element', is_users) }}
        and not {{ baton.regex_matches('listed.element', is_models) }}
)

-- Each call repeats the conversation so far, and a turn counts from its first time.
select
    episode_id,
    reader,
    min(read_at) as read_at,
    {{ baton.first_known('message_number', 'read_at') }} as message_number,
    text
from messages
group by episode_id, reader, text
union distinct
select
    episode_id,
    reader,
    read_at,
    0 as message_number,
    content as text
from conversations
where is_handoff and not {{ baton.regex_matches('content', is_users ~ '|' ~ is_models) }}
union distinct
select
    senders.episode_id,
    senders.reader,
    coalesce(tools.ended_at, tools.started_at) as read_at,
    0 as message_number,
    tools.result as text
from {{ baton.changed(ref('baton', 'core_tool_calls')) }} as tools
inner join senders
    on tools.episode_id = senders.episode_id and coalesce(tools.actor, '') = senders.reader
where not tools.is_error
    and tools.result is not null
    and tools.started_at <= senders.last_handed_off_at
