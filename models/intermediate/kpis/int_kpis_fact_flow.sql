-- One row per claim that could be traced to its source, and per fact that had to outlast a turn.
with claims as (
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
    'evidence_traceability' as kpi,
    cast(is_traceable as int) as numerator,
    1 as denominator
from claims
union all
select
    facts.episode_id,
    'state_continuity' as kpi,
    cast(facts.fate = 'carried' as int) as numerator,
    1 as denominator
from facts
inner join turns on facts.trace_id = turns.trace_id and facts.handoff_id = turns.handoff_id
where facts.known_at < turns.turn_started_at
