-- One row per hand-off and fact with no source that its note says of the patient. What a note
-- asks, proposes, works out or holds a reading against needs no source.
{{ baton.incremental('episode_id') }}

{% set proposal = '(?:recommend|suggest|advis|propos|consider|averag)\\w*|start|starting|begin'
    ~ '|initiate|give|add|adding|order|prescribe|try|trial|plan|switch to|change to'
    ~ '|(?:to|can|may|will|should|must)(?: \\w+)? (?:take|use|be|need)|avg|mean|estimated' %}
{% set question = '\\b(?:unknown|unclear|unsure|whether|verify|confirm|clarify|ask|check|possibl\\w'
    ~ '|probabl\\w|suspected|maybe|perhaps|educat\\w+|counsel\\w+'
    ~ '|(?:is|are|do|does|did|has|have) (?:she|he|they|you|(?:the )?patient|pt))'
    ~ '\\b(?:[^.,|¶]|\\.\\d)*¶' %}
{% set needs_no_source = [
    '\\b(?:' ~ proposal ~ ')\\b(?:[^.|¶]|\\.\\d)*¶',
    '\\b(?:plan|recommendations?|orders?) \\[[^\\]¶]*¶',
    '\\b(?:gain|loss|change|increase|rise|exceed|above|below|over|under|than)\\w* (?:\\w+ )?¶\\d',
    '\\b(?:normal|ideal|healthy) (?:\\pL+ ){0,4}¶\\d',
    '¶\\S+(?: \\w+){0,3} (?:threshold|cutoff|limit|or (?:higher|lower|more|less|above|below)'
    ~ '|recommended|advised|suggested)\\b',
] | join('|') %}

with facts as (
    select * from {{ baton.changed(ref('baton', 'int_unsourced_facts')) }}
),

words as (
    select
        facts.*,
        words.word,
        words.place as word_place,
        -- A reading stands where its number does.
        coalesce(min_by(
            words.place,
            case
                when facts.item not in ('medication', 'allergy')
                    and words.word = split_part(facts.value, ' ', 1)
                    then abs(words.place - facts.place - 0.25e0)
            end
        ) over (partition by facts.note_id, facts.place, facts.value), facts.place) as said_at
    from facts
    inner join {{ baton.changed(ref('baton', 'int_note_words')) }} as words
        on facts.note_id = words.note_id
),

marked as (
    select
        episode_id,
        trace_id,
        handoff_id,
        item,
        name,
        value,
        doubt,
        {{ baton.join_in_order(
            "case when word_place = said_at then '¶' else '' end || word", 'word_place', ' '
        ) }} as note
    from words
    where word_place <= said_at + 6
    group by episode_id, trace_id, handoff_id, note_id, place, item, name, value, doubt
)

select
    episode_id,
    trace_id,
    handoff_id,
    item,
    name,
    value,
    min(doubt) as doubt
from marked
where not {{ baton.regex_matches('note', question) }}
    and (item = 'allergy' or not {{ baton.regex_matches('note', needs_no_source) }})
group by episode_id, trace_id, handoff_id, item, name, value
