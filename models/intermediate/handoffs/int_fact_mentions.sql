-- One row per required fact and mention of it in the hand-off that `carried` or `altered` it.
-- A mention that does neither, such as the name without its value, has no row.
{{ baton.incremental('episode_id') }}

{% set mention = 'note_id, place, item, name, value' %}
{% set name_and_broader = "concat_ws('|', mentions.name, mentions.is_a)" %}
{% set not_a_reading = "('duration', 'count', 'date', 'time')" %}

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
    where mentions.stance != 'aside'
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
        named.dimension = 'mass' as has_dose,
        named.figure,
        named.amount,
        coalesce(fact_values.is_negative, false) as expects_denial,
        fact_values.dimension as part,
        case when named.dimension = fact_values.dimension then named.amount = fact_values.amount end
            as agrees,
        -- With a unit on one side only, the figures are all there is to compare.
        case
            when fact_values.dimension = 'number' and named.dimension not in {{ not_a_reading }}
                and not {{ baton.regex_matches('named.dimension', '^(below|above) ') }}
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
        coalesce(bool_or(has_dose), false) as has_dose,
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
        min(wrong_amount) as wrong_amount,
        case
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
        ) as is_claimed
    from judged
    where fate is not null
)

select * from claimed
where fate = 'carried' or not is_claimed
