-- One row per hand-off and required fact or item, with the rule's best guess at its fate, and why
-- the rule is in doubt, if it is. The fate is null where the content was not recorded.
{{ baton.incremental('episode_id') }}

{% set fact = ['trace_id', 'handoff_id', 'item', 'name', 'value'] %}
{% set mentioned_fact = 'mentions.' ~ fact | join(', mentions.') %}

with required as (
    select * from {{ baton.changed(ref('baton', 'int_required_facts')) }}
),

fact_values as (
    select * from {{ ref('baton', 'int_fact_values') }}
),

contents as (
    select
        notes.trace_id,
        notes.handoff_id,
        not bool_and(notes.is_record) as is_prose,
        coalesce(max(tokens.unknowns), 0) > 0 as has_unknown_words
    from {{ baton.changed(ref('baton', 'int_notes')) }} as notes
    left join {{ baton.changed(ref('baton', 'int_note_tokens')) }} as tokens
        on notes.note_id = tokens.note_id and tokens.next_word = ''
    group by notes.trace_id, notes.handoff_id
),

numbers as (
    select distinct value from fact_values
    where {{ baton.is_reading('dimension') }} and (figure is not null or dimension = 'pressure')
),

amounts_once_right as (
    select
        versions.episode_id,
        versions.item,
        versions.name,
        fact_values.amount,
        min(versions.valid_to) as replaced_at
    from (
        {% for source in ['core_facts', 'int_observed_facts'] %}
            select
                episode_id,
                item,
                name,
                value,
                valid_to
            from {{ baton.changed(ref('baton', source)) }}
            {% if not loop.last %}union all{% endif %}
        {% endfor %}
    ) as versions
    inner join fact_values on versions.value = fact_values.value
    group by versions.episode_id, versions.item, versions.name, fact_values.amount
),

said as (
    select
        {{ mentioned_fact }},
        bool_or(mentions.fate = 'altered') filter (where mentions.counts) as is_altered,
        bool_or(mentions.fate = 'carried' or mentions.is_mixed)
        filter (where mentions.counts) as is_carried,
        bool_and(mentions.recency < 0) filter (where mentions.counts) as is_past,
        bool_and(mentions.is_unclear) filter (where mentions.counts) as is_unclear,
        bool_and(mentions.stance = 'aside') as is_aside,
        bool_or(mentions.is_partly_right) as is_partly_right,
        bool_or(mentions.has_other_unit) as has_other_unit,
        min(amounts_once_right.replaced_at) filter (where mentions.counts) as value_replaced_at
    from {{ baton.changed(ref('baton', 'int_fact_mentions')) }} as mentions
    left join amounts_once_right
        on mentions.episode_id = amounts_once_right.episode_id
            and mentions.item = amounts_once_right.item
            and mentions.name = amounts_once_right.name
            and mentions.wrong_amount = amounts_once_right.amount
    group by {{ mentioned_fact }}
),

echoes as (
    select
        {{ fact | join(', ') }},
        bool_or(echo = 'value') as has_loose_value,
        bool_or(echo != 'name') as has_loose_figure
    from {{ baton.changed(ref('baton', 'int_fact_echoes')) }}
    group by {{ fact | join(', ') }}
)

select
    required.episode_id,
    required.trace_id,
    required.handoff_id,
    required.item,
    required.name,
    required.value,
    required.written_name,
    required.is_listed,
    required.fact_source,
    required.known_at,
    required.reading_key,
    case
        when not required.has_content then null
        when said.is_altered then 'altered'
        when not said.is_altered then 'carried'
        else 'omitted'
    end as fate,
    coalesce(said.value_replaced_at <= required.handed_off_at, false) as is_stale,
    contents.is_prose,
    case
        when not required.has_content then null
        when required.is_partial and said.is_altered is not false then 'partial'
        when said.is_altered and said.is_carried then 'conflict'
        when said.is_unclear then 'unclear'
        when said.is_altered then case when echoes.has_loose_value then 'loose_value' end
        when said.is_carried
            then case when said.is_past and required.item = 'symptom' then 'past' end
        -- What follows is about an omission.
        when echoes.has_loose_figure then 'loose_value'
        when said.has_other_unit then 'other_unit'
        when echoes.name is not null and said.name is null then 'look_alike'
        when not (contents.is_prose and contents.has_unknown_words) then null
        when said.is_partly_right then 'in_part'
        -- Its number is nowhere in the note, or none of the drug's names is.
        when numbers.value is not null then null
        when said.name is null and required.is_listed
            and required.item in ('medication', 'allergy') then null
        when said.is_aside then 'aside'
        when said.name is not null then 'in_part'
        else 'not_found'
    end as doubt
from required
left join contents
    on required.trace_id = contents.trace_id and required.handoff_id = contents.handoff_id
left join numbers on required.value = numbers.value
{% for side in ['said', 'echoes'] %}
    left join {{ side }}
        on {{ baton.same_keys('required', side, fact[:-1]) }}
            and required.value is not distinct from {{ side }}.value
{% endfor %}
union all
select
    items.episode_id,
    items.trace_id,
    items.handoff_id,
    items.item,
    null as name,
    null as value,
    null as written_name,
    false as is_listed,
    null as fact_source,
    null as known_at,
    null as reading_key,
    case when items.is_present then 'carried' when not items.is_present then 'omitted' end as fate,
    false as is_stale,
    contents.is_prose,
    case when items.is_partial and not items.is_present then 'partial' end as doubt
from {{ baton.changed(ref('baton', 'int_required_items')) }} as items
left join contents on items.trace_id = contents.trace_id and items.handoff_id = contents.handoff_id
