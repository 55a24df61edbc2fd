-- One row per place in a note where a known term begins, with the longest such term. The episode's
-- own facts add terms: names that the vocabulary lacks, and values in words, such as "hives".
{{ baton.incremental('note_id') }}

{# No CTE, as DuckDB would copy all its rows for those who read it. #}
{% set words = baton.changed(ref('baton', 'int_note_words')) %}

with notes as (
    select * from {{ baton.changed(ref('baton', 'int_notes')) }}
),

terms as (
    select * from {{ ref('baton', 'stg_terms') }}
),

facts as (
    select * from {{ baton.changed(ref('baton', 'core_facts')) }}
),

own_terms as (
    select
        episode_id,
        name as term,
        min(item) as item,
        false as is_value
    from facts
    where not is_listed
    group by episode_id, name
    union all
    select distinct
        facts.episode_id,
        notes.words as term,
        null as item,
        true as is_value
    from facts
    inner join notes on facts.value = notes.fact_value
    where not {{ baton.regex_matches('notes.words', '^\\d') }}
),

term_lists as (
    select
        null as episode_id,
        term,
        {{ baton.regex_split('term', ' ') }} as word_list
    from terms
    union distinct
    select
        episode_id,
        term,
        {{ baton.regex_split('term', ' ') }} as word_list
    from own_terms
),

spelled as (
    select
        *,
        {{ baton.list_size('word_list') }} as term_size,
        {{ baton.explode_with_place('word_list', 'word', 'place') }}
    from term_lists
),

-- A longer term is sought by its pairs of words, as its single words are in many other terms.
term_words as (
    select
        *,
        {{ baton.list_element('word_list', 'place + 1') }} as next_word
    from spelled
    where place < term_size or term_size = 1
),

hits as (
    select
        words.note_id,
        words.place - term_words.place + 1 as place,
        term_words.episode_id,
        term_words.term,
        term_words.term_size
    from {{ words }} as words
    inner join term_words on words.word = term_words.word
    where term_words.episode_id is null
        and (term_words.term_size = 1 or words.next_word = term_words.next_word)
    union all
    select
        words.note_id,
        words.place - term_words.place + 1 as place,
        term_words.episode_id,
        term_words.term,
        term_words.term_size
    from {{ words }} as words
    inner join notes on words.note_id = notes.note_id
    -- One key, so that no plan can pair a word with every episode that has it as a term.
    inner join term_words
        on words.word || ' ' || notes.episode_id = term_words.word || ' ' || term_words.episode_id
    where term_words.term_size = 1 or words.next_word = term_words.next_word
),

-- A term stands where all its pairs agree on the place at which it began.
matches as (
    select * from hits
    where term_size <= 2
    union all
    select
        note_id,
        place,
        episode_id,
        term,
        term_size
    from hits
    where term_size > 2
    group by note_id, place, episode_id, term, term_size
    having count(*) = term_size - 1
),

longest as (
    select
        matches.note_id,
        matches.place,
        max_by(matches.term, matches.term_size)
        filter (where own_terms.is_value is not true) as term,
        max(matches.term_size) filter (where own_terms.is_value is not true) as term_size,
        max_by(own_terms.item, matches.term_size) filter (where not own_terms.is_value) as own_item,
        max(matches.term_size) filter (where not own_terms.is_value) as own_size,
        max_by(matches.term, matches.term_size) filter (where own_terms.is_value) as fact_value
    from matches
    left join own_terms
        on matches.episode_id = own_terms.episode_id and matches.term = own_terms.term
    group by matches.note_id, matches.place
)

select
    longest.note_id,
    longest.place,
    longest.term,
    longest.place + longest.term_size - 1 as last_place,
    case when longest.own_size = longest.term_size then 'name' else terms.role end as role,
    terms.reach,
    terms.dimension,
    terms.amount,
    case
        when longest.own_size = longest.term_size then longest.own_item else terms.item
    end as item,
    case when longest.own_size = longest.term_size then longest.term else terms.name end as name,
    terms.is_a,
    coalesce(longest.own_size = longest.term_size, false) as is_own,
    longest.fact_value
from longest
left join terms on longest.term = terms.term
