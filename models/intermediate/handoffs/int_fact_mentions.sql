-- One row per required fact and mention of it in the hand-off: `carried`, `altered`, or null for
-- one that does neither, such as the name without its value. Of the others, the latest `counts`.
{{ baton.incremental('episode_id') }}

{% set mention = 'note_id, place, item, name, value' %}
{% set name_and_broader = "concat_ws('|', mentions.name, mentions.is_a)" %}
{% set fact = 'trace_id, handoff_id, item, name, value' %}

with required as (
    select * from {{ baton.changed(ref('baton', 'int_required_facts')) }}
),

notes as (
    select * from {{ baton.changed(ref('baton', 'int_notes')) }}
),

mentions as (
    select * from {{ baton.changed(ref('baton', 'int_note_mentions')) }}
),

fact_values as (
    select * from {{ ref('baton', 'int_fact_values') }}
),

named as (
    select
        notes.trace_id,
        notes.handoff_id,
        notes.message_number,
        mentions.*,
        {{ baton.explode(baton.regex_split(name_and_broader, '\\|')) }} as counts_as
    from mentions
    inner join notes on mentions.note_id = notes.note_id
),

compared as (
    select
        required.episode_id,
        required.trace_id,
        required.handoff_id,
        required.item,
        required.name,
        required.value,
        named.message_number,
        named.note_id,
        named.place,
        named.stance,
        named.recency,
        named.is_unclear,
        {{ baton.is_reading('named.dimension') }} or named.dimension = 'count' as has_number,
        named.dimension = 'mass' as has_dose,
        named.figure,
        named.amount,
        coalesce(fact_values.is_negative, false) as expects_denial,
        fact_values.dimension as part,
        case when named.dimension = fact_values.dimension then named.amount = fact_values.amount end
            as agrees,
        -- With a unit on one side only, the figures are all there is to compare.
        case
            when fact_values.dimension = 'number' and {{ baton.is_reading('named.dimension') }}
                or named.dimension = 'number'
                then named.figure = fact_values.figure
        end as figure_agrees
    from required
    inner join named
        on required.trace_id = named.trace_id
            and required.handoff_id = named.handoff_id
            and required.name = named.counts_as
    left join fact_values on required.value = fact_values.value
),

parts as (
    select
        episode_id,
        trace_id,
        handoff_id,
        message_number,
        {{ mention }},
        stance,
        expects_denial,
        part,
        max(recency) as recency,
        bool_or(is_unclear) as is_unclear,
        coalesce(bool_or(has_dose), false) as has_dose,
        coalesce(bool_or(has_number), false) as has_number,
        coalesce(bool_or(agrees), bool_or(figure_agrees), false) as is_once_right,
        case
            -- Other words beside a name need not contradict a value in words.
            when part = 'words' then nullif(bool_or(agrees), false)
            when part = 'number' then bool_and(figure_agrees)
            else coalesce(bool_and(agrees), bool_and(figure_agrees))
        end as agrees,
        min(amount) filter (where not coalesce(agrees, figure_agrees)) as wrong_amount
    from compared
    group by
        episode_id, trace_id, handoff_id, message_number, {{ mention }},
        stance, expects_denial, part
),

judged as (
    select
        episode_id,
        trace_id,
        handoff_id,
        message_number,
        {{ mention }},
        stance,
        max(recency) as recency,
        bool_or(is_unclear) as is_unclear,
        min(wrong_amount) as wrong_amount,
        stance != 'aside' and bool_or(is_once_right) as is_partly_right,
        -- "BP 150/90, later 130/80": each part has the right value, among others.
        stance in ('plain', 'take') and bool_and(is_once_right) and not bool_and(agrees)
            as is_mixed,
        stance != 'aside' and bool_or(has_number and part != 'words') and count(agrees) = 0
            as has_other_unit,
        case
            when stance = 'aside' then null
            when expects_denial and stance in ('deny', 'stop') then 'carried'
            when expects_denial and stance = 'allergy' and item != 'allergy' then null
            when expects_denial and (stance = 'take' or bool_or(has_dose)) then 'altered'
            when expects_denial then case when item != 'medication' then 'altered' end
            when stance = 'deny' or (stance = 'stop' and item != 'allergy') then 'altered'
            -- A prescription does not pass on an allergy to the drug, nor the other way round.
            when item = 'allergy' and (stance = 'take' or (stance = 'plain' and bool_or(has_dose)))
                then 'altered'
            when item = 'medication' and stance = 'allergy' and not bool_or(has_dose) then 'altered'
            when not bool_and(agrees) then 'altered'
            when count(agrees) = count(part) then 'carried'
        end as fate
    from parts
    group by episode_id, trace_id, handoff_id, message_number, {{ mention }}, stance, expects_denial
),

-- Where two facts share a name, a mention that carries one does not alter the other.
claimed as (
    select
        *,
        bool_or(fate = 'carried' and value is not null) over (
            partition by trace_id, handoff_id, note_id, place, item, name
        ) as is_claimed,
        max(case when fate is not null then place end) over (partition by note_id, {{ fact }})
            as last_place
    from judged
),

-- A later message outranks an earlier one. Within one, so does a change, or a stop at the end.
ordered as (
    select
        *,
        case
            when fate is not null
                then 4 * message_number
                    + case when stance = 'stop' and place = last_place then 2 else recency end
        end as lateness
    from claimed
    where fate = 'carried' or is_claimed is not true
)

select
    episode_id,
    {{ fact }},
    note_id,
    place,
    stance,
    recency,
    is_unclear,
    fate,
    wrong_amount,
    is_partly_right,
    is_mixed,
    has_other_unit,
    coalesce(lateness = max(lateness) over (partition by {{ fact }}), false) as counts
from ordered
