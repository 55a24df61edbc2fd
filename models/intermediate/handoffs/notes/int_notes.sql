-- One row per text for the matcher to read, as plain words: a hand-off's content, one message of
-- a transcript, a text that a sender read, or a fact's value.
{{ baton.incremental_notes() }}

{% set speaker = '(?im)^((?:user|human|patient|assistant|ai|agent|tool|system) ?:)' %}
{% set record = '^\\s*[\\[{]\\s*["\\x27\\[{\\]}]' %}
{% set sentence = '(?:\\p{L}[^\\s"]* +){4}\\p{L}' %}
{# Without the md5, DuckDB's hash gives one value to some ids that count upwards. #}
{% set identity = "md5(concat_ws('|', message_number, fact_value, trace_id, handoff_id,
    case when reader is not null then concat_ws('|', episode_id, reader, read_at, note_text) end))"
%}

with handoffs as (
    select
        episode_id,
        trace_id,
        handoff_id,
        content,
        case
            when not is_transcript and content not like '[{"role":"system"%' then null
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
        cast(null as string) as reader,
        cast(null as timestamp) as read_at,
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
        null as reader,
        null as read_at,
        listed.element as note_text
    from handoffs
    {{ baton.join_elements('handoffs.messages', 'listed') }}
    union all
    select distinct
        episode_id,
        null as trace_id,
        null as handoff_id,
        message_number,
        null as fact_value,
        reader,
        read_at,
        coalesce({{ baton.json_text_at('text', "'$'") }}, text) as note_text
    from {{ baton.changed(ref('baton', 'int_sender_inputs')) }}
    union all
    select distinct
        null as episode_id,
        null as trace_id,
        null as handoff_id,
        1 as message_number,
        value as fact_value,
        null as reader,
        null as read_at,
        value as note_text
    from {{ ref('baton', 'core_facts') }}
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
    reader,
    read_at,
    -- JSON with five words in a row holds prose, which can say a thing in other words.
    {{ baton.regex_matches('note_text', record) }}
    and not {{ baton.regex_matches('note_text', sentence) }} as is_record,
    words
from worded
