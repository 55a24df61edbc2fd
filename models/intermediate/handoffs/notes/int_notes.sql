-- One row per text for the matcher to read, as plain words: a hand-off's content, one message of
-- a transcript, or a fact's value.
{{ baton.incremental('episode_id') }}

{% set speaker = '(?im)^((?:user|human|patient|assistant|ai|agent|tool|system) ?:)' %}
{% set identity = "concat_ws('|', message_number, fact_value, trace_id, handoff_id)" %}

with handoffs as (
    select
        episode_id,
        trace_id,
        handoff_id,
        content,
        case
            when not is_transcript then null
            when {{ baton.is_json('content') }}
                then {{ baton.json_items(
                    'coalesce(' ~ baton.json_text('content', 'messages') ~ ', content)'
                ) }}
            else {{ baton.regex_split(baton.regex_replace('content', speaker, '¶\\1'), '¶') }}
        end as messages
    from {{ baton.changed(ref('baton', 'core_handoffs')) }}
    where content is not null
),

texts as (
    select
        episode_id,
        trace_id,
        handoff_id,
        1 as message_number,
        cast(null as string) as fact_value,
        -- Reading JSON and writing it again spells out its \u escapes.
        coalesce({{ baton.json_text_at('content', "'$'") }}, content) as note_text
    from handoffs
    where coalesce({{ baton.list_size('messages') }}, 0) <= 0
    union all
    select
        handoffs.episode_id,
        handoffs.trace_id,
        handoffs.handoff_id,
        listed.place as message_number,
        null as fact_value,
        listed.element as note_text
    from handoffs
    {{ baton.join_elements('handoffs.messages', 'listed') }}
    union all
    select distinct
        null as episode_id,
        null as trace_id,
        null as handoff_id,
        1 as message_number,
        value as fact_value,
        value as note_text
    from {{ ref('baton', 'int_fact_versions') }}
    where value is not null
),

worded as (
    {{ baton.with_words('texts', 'note_text') }}
)

select
    {{ baton.fingerprint([identity]) }} as note_id,
    episode_id,
    trace_id,
    handoff_id,
    message_number,
    fact_value,
    words
from worded
