-- One row per hand-off and required fact or item, with its fate and whether that is certain.
-- A person's reading beats the sure rule, which beats a model's. A view, so that a new reading
-- needs no note to be read again.
{{ config(materialized='view') }}

{% set doubts = {
    'conflict': 'The note says both this and something else, and neither is clearly the later.',
    'unclear': 'Words near it may mean that it is denied, stopped or only considered.',
    'past': 'The note speaks of it only in the past.',
    'aside': 'The note names it only as a goal, a warning or the illness of a relative.',
    'loose_value': 'Its number is in the note, but not beside its name.',
    'other_unit': 'The note gives it a value that cannot be compared with this one.',
    'look_alike': 'The note has a word much like its name.',
    'in_part': 'The note names it, and may give the rest in other words.',
    'not_found': 'It was not found, but the note may say it in other words.',
    'partial': 'Part of the content was masked, cut or dropped, and may have held it.',
} %}

with fates as (
    select * from {{ ref('baton', 'int_fact_fates') }}
),

-- A reading stands only on words that are really there, and partial content shows no loss.
readings as (
    select distinct
        readings.reading_key,
        readings.kind,
        readings.fate,
        readings.quote
    from {{ ref('baton', 'stg_fact_readings') }} as readings
    inner join fates on readings.reading_key = fates.reading_key
    inner join {{ ref('baton', 'core_handoffs') }} as handoffs
        on fates.trace_id = handoffs.trace_id and fates.handoff_id = handoffs.handoff_id
    where readings.fate != 'unsure'
        and (readings.fate = 'carried' or not handoffs.is_partial)
        and (readings.quote is null or instr(handoffs.content, readings.quote) > 0)
),

decided as (
    select
        fates.*,
        coalesce(human.fate, model.fate, fates.fate) as decided_fate,
        coalesce(human.kind, model.kind, 'rule') as read_by,
        case when human.kind is not null then human.quote else model.quote end as quote
    from fates
    left join readings as human on fates.reading_key = human.reading_key and human.kind = 'human'
    left join readings as model
        on fates.reading_key = model.reading_key and model.kind = 'model'
            and fates.doubt is not null
)

select
    episode_id,
    trace_id,
    handoff_id,
    item,
    name,
    written_name,
    is_listed,
    value,
    fact_source,
    known_at,
    decided_fate as fate,
    is_stale and decided_fate = 'altered' as is_stale,
    case when fate is not null then doubt is null or read_by != 'rule' end as is_certain,
    case when fate is not null then read_by end as read_by,
    fate as rule_fate,
    case doubt
        {% for code, words in doubts.items() %}
            when '{{ code }}' then '{{ words }}'
        {% endfor %}
    end as doubt,
    is_prose,
    reading_key,
    quote
from decided
