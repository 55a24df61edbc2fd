-- One row per value that a fact has and part of it that a note must repeat: "20 mg twice daily" has
-- two. "Stopped" and "none" ask for a denial instead, and "yes" and "active" for the name alone.
with fact_values as (
    select * from {{ ref('baton', 'int_notes') }}
    where fact_value is not null
),

tokens as (
    select * from {{ ref('baton', 'int_note_tokens') }}
),

note_values as (
    select * from {{ ref('baton', 'int_note_values') }}
),

meanings as (
    select
        fact_values.note_id,
        fact_values.fact_value,
        fact_values.words,
        coalesce(min_by(tokens.role, tokens.place) in ('deny', 'stop'), false) as is_negative,
        coalesce(bool_and(tokens.role in ('take', 'affirm')), false)
        and fact_values.words not like '% %' as is_plain_yes
    from fact_values
    left join tokens on fact_values.note_id = tokens.note_id
    group by fact_values.note_id, fact_values.fact_value, fact_values.words
),

parts as (
    select
        meanings.note_id,
        note_values.dimension,
        min_by(note_values.amount, note_values.place) as amount,
        min_by(note_values.figure, note_values.place) as figure
    from meanings
    inner join note_values on meanings.note_id = note_values.note_id
    where not meanings.is_negative
    group by meanings.note_id, note_values.dimension
)

select
    meanings.fact_value as value,
    meanings.is_negative,
    case
        when not meanings.is_negative and not meanings.is_plain_yes and meanings.words != ''
            then coalesce(parts.dimension, 'words')
    end as dimension,
    coalesce(parts.amount, meanings.words) as amount,
    parts.figure
from meanings
left join parts on meanings.note_id = parts.note_id
union distinct
select
    value,
    false as is_negative,
    dimension,
    amount,
    figure
from {{ ref('baton', 'int_observed_facts') }}
where value is not null
