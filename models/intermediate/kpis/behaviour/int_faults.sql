-- One row per thing that went wrong in an episode and was not put right. What failed to happen has
-- no span and no time.
{{ config(materialized='view') }}

with errors as (
    select * from {{ ref('baton', 'int_errors') }}
),

handoffs as (
    select * from {{ ref('baton', 'core_handoff_verdicts') }}
),

omissions as (
    select
        episode_id,
        'workflow' as layer,
        'missed_escalation' as fault
    from {{ ref('baton', 'int_escalations') }}
    where needs_escalation and not is_escalated
    union all
    select
        episode_id,
        'agent' as layer,
        'missed_milestone' as fault
    from {{ ref('baton', 'int_milestones') }}
    where not is_reached
)

select
    episode_id,
    case when step = 'model' then 'model' else 'agent' end as layer,
    step || '_error' as fault,
    trace_id,
    span_id,
    actor,
    tool_name,
    failed_at,
    case step when 'model' then 2 when 'tool' then 1 else 0 end as depth
from errors
where not is_recovered
union all
select
    episode_id,
    'workflow' as layer,
    case when pickup = 'missed' then 'missed_pickup' else 'baton_lost' end as fault,
    trace_id,
    handoff_id as span_id,
    sender as actor,
    null as tool_name,
    handed_off_at as failed_at,
    0 as depth
from handoffs
where status = 'lost' or pickup = 'missed'
union all
select
    episode_id,
    layer,
    fault,
    null as trace_id,
    null as span_id,
    null as actor,
    null as tool_name,
    null as failed_at,
    0 as depth
from omissions
