-- One row per place in a note where facts of its episode begin in other words: all stems of one
-- wording, in any order, in one clause, with at most two other words among them.
{{ baton.incremental('note_id') }}

{% set wording = 'hits.note_id, hits.item, hits.name, hits.wording, hits.stems_needed' %}

with notes as (
    select * from {{ baton.changed(ref('baton', 'int_notes')) }}
),

words as (
    select * from {{ baton.changed(ref('baton', 'int_note_words')) }}
),

facts as (
    select distinct
        episode_id,
        item,
        name
    from {{ baton.changed(ref('baton', 'core_facts')) }}
),

used_words as (
    select distinct word from words
),

stems as (
    {{ baton.with_stems('used_words') }}
),

-- Most wordings have a stem that no note has, and dropping them first keeps the joins small.
wordings as (
    select
        *,
        count(*) over (partition by item, name, wording) as stems_used
    from {{ ref('baton', 'int_fact_wordings') }}
    where stem in (select stems.stem from stems)
),

wanted as (
    select
        wordings.*,
        wordings.stem || ' ' || facts.episode_id as stem_in_episode
    from facts
    inner join wordings on facts.item = wordings.item and facts.name = wordings.name
    where wordings.stems_used = wordings.stems_needed
),

hits as (
    select
        words.note_id,
        words.place,
        wanted.item,
        wanted.name,
        wanted.wording,
        wanted.stem,
        wanted.stems_needed
    from words
    inner join stems on words.word = stems.word
    inner join notes on words.note_id = notes.note_id
    inner join wanted on stems.stem || ' ' || notes.episode_id = wanted.stem_in_episode
    where stems.stem in (select wordings.stem from wordings)
),

breaks as (
    select term from {{ ref('baton', 'stg_terms') }}
    where role in ('break', 'turn', 'deny', 'stop', 'aside', 'relative')
),

counted as (
    select
        words.note_id,
        words.place,
        count(case
            when words.word in ('.', ',', '|', '(', ')', '[', ']') or breaks.term is not null then 1
        end) over so_far as clause,
        count(case when words.word not in {{ baton.glue_words() }} then 1 end) over so_far as rank
    from words
    left join breaks on words.word = breaks.term
    where words.note_id in (
            select hits.note_id from hits
            where hits.stems_needed > 1
        )
    window so_far as (partition by words.note_id order by words.place rows unbounded preceding)
),

firsts as (
    select
        {{ wording }},
        case when hits.stems_needed = 1 then hits.place else counted.clause end as stretch,
        min(hits.place) as place,
        min(coalesce(counted.rank, 0)) as rank
    from hits
    left join counted on hits.note_id = counted.note_id and hits.place = counted.place
    group by
        {{ wording }}, hits.stem,
        case when hits.stems_needed = 1 then hits.place else counted.clause end
),

matches as (
    select
        note_id,
        item,
        name,
        min(place) as place,
        max(place) as last_place
    from firsts
    group by note_id, item, name, wording, stems_needed, stretch
    having count(*) = stems_needed and max(rank) - min(rank) < stems_needed + 2
)

select
    note_id,
    place,
    max(last_place) as last_place,
    {{ baton.first_known('item', 'name') }} as item,
    min(name) as name,
    {{ baton.join_distinct('name', '|') }} as names
from matches
group by note_id, place
