-- One row per required fact of which its hand-off holds a trace that the rule could not tie to it:
-- its `value` beside no drug or measure, its bare `figure`, or a `name` much like the drug's.
{{ baton.incremental('episode_id') }}

{% set fact = 'required.episode_id, required.trace_id, required.handoff_id, required.item,
        required.name, required.value' %}

with required as (
    select * from {{ baton.changed(ref('baton', 'int_required_facts')) }}
),

notes as (
    select * from {{ baton.changed(ref('baton', 'int_notes')) }}
),

words as (
    select * from {{ baton.changed(ref('baton', 'int_note_words')) }}
),

loose_values as (
    select
        notes.trace_id,
        notes.handoff_id,
        note_values.*
    from {{ baton.changed(ref('baton', 'int_note_values')) }} as note_values
    inner join {{ baton.changed(ref('baton', 'int_note_links')) }} as links
        on note_values.note_id = links.note_id and note_values.place = links.place
    inner join notes on note_values.note_id = notes.note_id
    where note_values.figure is not null
        and {{ baton.is_reading('note_values.dimension') }}
        and coalesce(links.owner_kind, '') not in ('drug', 'measure')
),

drugs as (
    select distinct
        name,
        {{ baton.regex_extract('name', '^(\\S{4,})') }} as first_word
    from required
    where item in ('medication', 'allergy')
),

-- "Lisinoprl", or "metoprolol" for metoprolol succinate. Another listed drug is no misspelling.
look_alikes as (
    select
        drugs.name,
        used.word
    from (select distinct word from words) as used
    inner join drugs on left(used.word, 1) = left(drugs.first_word, 1)
    left join {{ ref('baton', 'stg_terms') }} as terms on used.word = terms.term
    where case
            when used.word = drugs.first_word then used.word != drugs.name
            when terms.term is null
                then levenshtein(used.word, drugs.first_word) <= length(drugs.first_word) / 4
        end
),

echoes as (
    select
        {{ fact }},
        loose_values.note_id,
        loose_values.place,
        case when loose_values.dimension = parts.dimension then 'value' else 'figure' end as echo
    from required
    inner join {{ ref('baton', 'int_fact_values') }} as parts on required.value = parts.value
    inner join loose_values
        on required.trace_id = loose_values.trace_id
            and required.handoff_id = loose_values.handoff_id
    where case
            when loose_values.dimension = parts.dimension then loose_values.amount = parts.amount
            when 'number' in (loose_values.dimension, parts.dimension)
                then loose_values.figure = parts.figure
        end
    union all
    select
        {{ fact }},
        words.note_id,
        words.place,
        'name' as echo
    from words
    inner join look_alikes on words.word = look_alikes.word
    inner join notes on words.note_id = notes.note_id
    inner join required
        on notes.trace_id = required.trace_id
            and notes.handoff_id = required.handoff_id
            and look_alikes.name = required.name
)

select * from echoes
