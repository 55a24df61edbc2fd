-- One row per hand-off, per claim that could be traced to its source, and per fact that had to
-- outlast a turn. These KPIs rest on reading notes, so theirs are the rows that can be in doubt.
with handoffs as (
    select * from {{ ref('baton', 'core_handoff_verdicts') }}
),

claims as (
    select * from {{ ref('baton', 'core_claims') }}
),

facts as (
    select * from {{ ref('baton', 'core_handoff_facts') }}
),

turns as (
    select * from {{ ref('baton', 'int_handoff_turns') }}
)

select
    episode_id,
    'baton_loss_rate' as kpi,
    case status when 'lost' then 1 when 'intact' then 0 end as numerator,
    1 as denominator,
    status = 'unassessed' and is_in_doubt as is_in_doubt
from handoffs
-- A delegation that nothing checked had nothing to carry.
where handoff_type != 'delegation' or status != 'unassessed' or is_in_doubt
union all
select
    episode_id,
    'evidence_traceability' as kpi,
    cast(is_traceable as int) as numerator,
    1 as denominator,
    false as is_in_doubt
from claims
union all
select
    facts.episode_id,
    'state_continuity' as kpi,
    case when facts.is_certain then cast(facts.fate = 'carried' as int) end as numerator,
    1 as denominator,
    facts.is_certain is false as is_in_doubt
from facts
inner join turns on facts.trace_id = turns.trace_id and facts.handoff_id = turns.handoff_id
where facts.known_at < turns.turn_started_at
