-- One row per required fact and place in a text that the rule's verdict rests on, with the words
-- around it. A view: filter it by episode, and only those notes are read.
{{ config(materialized='view') }}

{% set fact = 'episode_id, trace_id, handoff_id, item, name, value' %}
{% set beyond_its_sentence = '^(?:[^¶]* )?\\. | \\.(?: [^¶]*)?$' %}
{% set sentence = baton.regex_replace('nearby', beyond_its_sentence ~ '|[¶\\[\\]]', '') %}
{% set words = baton.regex_replace(baton.regex_replace(sentence, ' +[,|]', ','), ' +', ' ') %}
{% set around_a_message = '^[|, ]*(?:(?:role )?\\w+, )?content |^[|, ]+|[, ]+$' %}

with places as (
    select
        {{ fact }},
        note_id,
        place,
        'handoff' as said_in
    from {{ ref('baton', 'int_fact_mentions') }}
    where counts or fate is null
    union distinct
    select
        {{ fact }},
        note_id,
        place,
        'handoff' as said_in
    from {{ ref('baton', 'int_fact_echoes') }}
    union distinct
    select
        {{ fact }},
        read_in as note_id,
        read_place as place,
        'source' as said_in
    from {{ ref('baton', 'int_required_facts') }}
    where read_in is not null
),

notes as (
    select
        note_id,
        message_number
    from {{ ref('baton', 'int_notes') }}
),

windows as (
    select
        *,
        {{ baton.explode(baton.integers('place - 6', 'place + 8')) }} as word_place
    from places
),

worded as (
    select
        {{ fact }},
        windows.said_in,
        notes.message_number,
        windows.place,
        {{ baton.join_in_order(
            "case when words.place = windows.place then '¶' else '' end || words.word",
            'words.place', ' '
        ) }} as nearby
    from windows
    inner join {{ ref('baton', 'int_note_words') }} as words
        on windows.note_id = words.note_id and windows.word_place = words.place
    inner join notes on windows.note_id = notes.note_id
    group by {{ fact }}, windows.said_in, notes.message_number, windows.place
)

select
    {{ fact }},
    said_in,
    message_number,
    place,
    -- Only its own sentence or record, and without the marks that stand for JSON's.
    {{ baton.regex_replace(words, around_a_message, '') }} as words
from worded
