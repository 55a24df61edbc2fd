-- One row per medication, allergy or reading that a hand-off's note surely gives as the patient's,
-- and one with no name for each hand-off. A whole conversation that is passed on asserts nothing.
{{ baton.incremental('episode_id') }}

{% set instructions = '\\brole (?:system|developer)\\b' %}

with handoffs as (
    select
        episode_id,
        trace_id,
        handoff_id
    from {{ baton.changed(ref('baton', 'core_handoffs')) }}
    where not is_transcript
),

notes as (
    select
        handoffs.*,
        notes.note_id,
        notes.words
    from {{ baton.changed(ref('baton', 'int_notes')) }} as notes
    inner join handoffs
        on notes.trace_id = handoffs.trace_id and notes.handoff_id = handoffs.handoff_id
    where not {{ baton.regex_matches('notes.words', instructions) }}
),

mentions as (
    select
        notes.episode_id,
        notes.trace_id,
        notes.handoff_id,
        mentions.*,
        coalesce({{ baton.has_sure_value('mentions') }}, false) as has_value,
        contains(notes.words, 'medication ' || mentions.word)
        or contains(notes.words, 'drug ' || mentions.word) as is_headed
    from {{ baton.changed(ref('baton', 'int_note_mentions')) }} as mentions
    inner join notes on mentions.note_id = notes.note_id
    where mentions.kind in ('drug', 'measure') and not mentions.is_unclear
)

select distinct
    episode_id,
    trace_id,
    handoff_id,
    note_id,
    place,
    case when stance = 'allergy' then 'allergy' else item end as item,
    name,
    case when has_value and stance != 'allergy' then wording end as value,
    case when has_value then coalesce(figure, amount) end as figures,
    true as is_read
from mentions
where case
        when kind = 'drug'
            then case stance
                    when 'allergy' then true
                    when 'take' then item = 'medication'
                    when 'plain' then item = 'medication' and (has_value or is_headed)
                end
        -- These are worked out from others.
        when name in ('body mass index', 'egfr', 'creatinine clearance', 'height') then false
        else stance = 'plain' and has_value
    end
union all
select distinct
    handoffs.episode_id,
    handoffs.trace_id,
    handoffs.handoff_id,
    null as note_id,
    null as place,
    null as item,
    null as name,
    null as value,
    null as figures,
    notes.handoff_id is not null as is_read
from handoffs
left join notes on handoffs.trace_id = notes.trace_id and handoffs.handoff_id = notes.handoff_id
