-- One row per medication, allergy, vital or lab that a sender surely read, and stretch of time in
-- which that was the last it had read of it. A stop, a denial or two values at once end the fact.
{{ baton.incremental('episode_id') }}

with mentions as (
    select
        notes.episode_id,
        notes.reader,
        notes.read_at,
        notes.message_number,
        mentions.*,
        {{ baton.has_sure_value('mentions') }} as has_value
    from {{ baton.changed(ref('baton', 'int_note_mentions')) }} as mentions
    inner join {{ baton.changed(ref('baton', 'int_notes')) }} as notes
        on mentions.note_id = notes.note_id
    where notes.reader is not null
        and mentions.kind in ('drug', 'measure')
        and mentions.stance != 'aside'
),

statements as (
    select
        *,
        case when stance = 'allergy' then 'allergy' else item end as fact_item,
        case when has_value and stance != 'allergy' then wording end as value
    from mentions
    where case
            when kind = 'measure' then has_value and stance = 'plain' and recency >= 0
            when stance = 'allergy' then true
            when item = 'medication' then has_value or stance != 'plain'
        end
),

-- "Raised to 40 mg" outranks the 20 mg before it, and "37 C (98.6 F)" is one reading.
ranked as (
    select
        *,
        max(case when value is not null then recency end) over same_text as top_recency,
        min(case when value is not null then dimension end) over same_text as one_dimension
    from statements
    window same_text as (partition by note_id, fact_item, name)
),

texts as (
    select
        episode_id,
        reader,
        read_at,
        message_number,
        note_id,
        fact_item as item,
        name,
        coalesce(min(place) filter (where value is not null), min(place)) as place,
        min(value) as value,
        min_by(dimension, value) as dimension,
        min_by(amount, value) as amount,
        min_by(figure, value) as figure,
        bool_or(stance in ('deny', 'stop') or is_unclear)
        or count(distinct case when value is not null then amount end) > 1 as is_void
    from ranked
    where value is null or (recency = top_recency and dimension = one_dimension)
    group by episode_id, reader, read_at, message_number, note_id, fact_item, name
),

dosed as (
    select
        *,
        count(value) over (
            partition by episode_id, reader, item, name
            order by read_at, message_number, value nulls last, is_void rows unbounded preceding
        ) as values_so_far
    from texts
),

stretches as (
    select
        *,
        lead(read_at, 1, timestamp '9999-01-01') over (
            partition by episode_id, reader, item, name
            order by read_at, message_number, is_void, value nulls first, place
        ) as valid_to
    from dosed
    -- "I take losartan" does not undo the dose that the chart gave.
    where value is not null or is_void or values_so_far = 0
)

select
    episode_id,
    reader,
    item,
    name,
    value,
    dimension,
    amount,
    figure,
    note_id,
    place,
    read_at as valid_from,
    valid_to
from stretches
where not is_void and read_at < valid_to
