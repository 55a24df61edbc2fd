-- One row per required fact and place in a text that the rule's verdict rests on, with the words
-- around it. A view: filter it by episode, and only those notes are read.
{{ config(materialized='view') }}

{% set fact = 'episode_id, trace_id, handoff_id, item, name, value' %}
{% set beyond_its_sentence = '^(?:[^¶]* )?\\. | \\.(?: [^¶]*)?$' %}
{% set sentence = baton.regex_replace('nearby', beyond_its_sentence ~ '|[¶\\[\\]]', '') %}
{% set words = baton.regex_replace(baton.regex_replace(sentence, ' +[,|]', ','), ' +', ' ') %}
{% set around_a_message = '^[|, ]*(?:(?:role )?\\w+, )?content |^[|, ]+|[, ]+$' %}
{% set around = baton.integers('greatest(places.place - 6, 1)', 'places.place + 8') %}
{% set marked = "case when near = places.place then '¶' else '' end || "
    ~ baton.list_element('notes.word_list', 'near') %}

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
        message_number,
        {{ baton.regex_split('words', ' ') }} as word_list
    from {{ ref('baton', 'int_notes') }}
),

worded as (
    select
        places.*,
        notes.message_number,
        {{ baton.join_list(baton.list_of(marked, 'near', around), ' ') }} as nearby
    from places
    inner join notes on places.note_id = notes.note_id
)

select
    {{ fact }},
    said_in,
    message_number,
    place,
    -- Only its own sentence or record, and without the marks that stand for JSON's.
    {{ baton.regex_replace(words, around_a_message, '') }} as words
from worded
