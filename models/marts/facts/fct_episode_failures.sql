-- One row per failed episode, with its first fault. An episode failed if its task_success says so
-- or, where that is not known, if it has any fault.
with episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

outcomes as (
    select * from {{ ref('baton', 'fct_episode_kpis') }}
    where kpi = 'task_success_rate' and denominator > 0
),

faults as (
    select
        *,
        count(*) over (partition by episode_id) as faults,
        -- An error rises through the spans around it, so at one instant the innermost is the cause.
        row_number() over (
            partition by episode_id
            order by failed_at asc nulls last, depth desc, fault asc, trace_id asc, span_id asc
        ) as place
    from {{ ref('baton', 'int_faults') }}
)

select
    episodes.public_episode_id as episode_id,
    episodes.release,
    episodes.setting,
    episodes.scenario_id,
    episodes.noise,
    case when outcomes.episode_id is null then 'fault' else 'label' end as decided_by,
    faults.layer,
    faults.fault,
    {{ baton.masked_id('faults.trace_id') }} as trace_id,
    {{ baton.masked_id('faults.span_id') }} as span_id,
    {{ baton.masked('faults.actor') }} as actor,
    {{ baton.masked('faults.tool_name') }} as tool_name,
    faults.failed_at,
    coalesce(faults.faults, 0) as faults,
    case
        when faults.episode_id is null
            then 'needs expected milestones, facts or needs_escalation: no span shows a fault'
    end as reason
from episodes
left join outcomes on episodes.public_episode_id = outcomes.episode_id
left join faults on episodes.episode_id = faults.episode_id and faults.place = 1
where coalesce(outcomes.numerator < outcomes.denominator, faults.episode_id is not null)
