-- One row per name in a note and current value that stands with it; one with no value if none does.
-- `recency` orders mentions: 1 for a change ("raised to", "repeat") and -1 for the past ("ago").
{{ baton.incremental('note_id') }}

with tokens as (
    select * from {{ baton.changed(ref('baton', 'int_note_tokens')) }}
),

links as (
    select * from {{ baton.changed(ref('baton', 'int_note_links')) }}
),

cues as (
    select * from {{ baton.changed(ref('baton', 'int_note_cues')) }}
),

note_names as (
    select * from {{ baton.changed(ref('baton', 'int_note_names')) }}
),

times as (
    select
        note_id,
        field,
        min_by(amount, place) as recency
    from tokens
    where dimension = 'when' and role != 'name'
    group by note_id, field
),

linked_values as (
    select
        note_values.*,
        links.owner_place,
        tokens.field,
        tokens.previous_word in ('to', 'now') as is_new,
        (links.is_close_to_cue and coalesce(cues.stance = 'aside', false))
        or tokens.previous_word = 'from'
        or (
            tokens.previous_word in ('by', 'up', 'down', 'gained', 'lost')
            and note_values.dimension != 'pressure'
        )
        or (tokens.previous_role in ('deny', 'stop') and links.owner_place < links.place)
        or (
            tokens.previous_word = 'was' and tokens.second_previous_role in ('open', 'break')
            and lag(links.place) over same_measure is not null
        )
        or lead(tokens.previous_word, 1, '') over same_measure in ('to', 'now') as is_not_current
    from {{ baton.changed(ref('baton', 'int_note_values')) }} as note_values
    inner join tokens on note_values.note_id = tokens.note_id and note_values.place = tokens.place
    inner join links on note_values.note_id = links.note_id and note_values.place = links.place
    left join cues on links.note_id = cues.note_id and links.cue_place = cues.place
    window same_measure as (
        partition by
            links.note_id, coalesce(links.owner_place, -tokens.field), note_values.dimension
        order by links.place
    )
),

current_values as (
    select * from linked_values
    where is_not_current is not true
)

select
    note_names.note_id,
    note_names.place,
    note_names.word,
    note_names.item,
    note_names.name,
    note_names.is_a,
    note_names.kind,
    note_names.stance,
    note_names.is_unclear,
    case
        when current_values.is_new then 1
        -- A drug that was started yesterday is the newest of all.
        when note_names.kind = 'drug' then 0
        else coalesce(times.recency, 0)
    end as recency,
    current_values.dimension,
    current_values.amount,
    current_values.figure,
    current_values.wording
from note_names
left join current_values
    on note_names.note_id = current_values.note_id and note_names.place = current_values.owner_place
left join times on note_names.note_id = times.note_id and note_names.field = times.field
union all
-- To a clinician "186/118" names itself.
select
    current_values.note_id,
    current_values.place,
    current_values.wording as word,
    'vital' as item,
    'blood pressure' as name,
    null as is_a,
    'measure' as kind,
    'plain' as stance,
    false as is_unclear,
    case when current_values.is_new then 1 else coalesce(times.recency, 0) end as recency,
    current_values.dimension,
    current_values.amount,
    current_values.figure,
    current_values.wording
from current_values
left join note_names
    on current_values.note_id = note_names.note_id and current_values.owner_place = note_names.place
left join times on current_values.note_id = times.note_id and current_values.field = times.field
where current_values.dimension = 'pressure'
    and (note_names.name = 'blood pressure' or note_names.is_own) is not true
