-- One row per release and setting; with no traces, one row that says so.
with losses as (
    {{ baton.baton_loss(['release', 'setting']) }}
),

releases as (
    select distinct
        episodes.release,
        episodes.setting
    from {{ ref('baton', 'stg_settings') }}
    left join {{ ref('baton', 'core_episodes') }} as episodes on true
)

select
    releases.release,
    releases.setting,
    coalesce(losses.handoffs, 0) as handoffs,
    coalesce(losses.assessed, 0) as assessed,
    coalesce(losses.lost, 0) as lost,
    losses.baton_loss_rate,
    losses.ci_low,
    losses.ci_high,
    losses.coverage,
    losses.transcript_share,
    coalesce(losses.without_content, 0) as without_content,
    coalesce(losses.without_facts, 0) as without_facts,
    case
        when releases.release is null then 'needs traces'
        when losses.handoffs is null
            then 'needs hand-offs: these traces have no transfer or escalation '
                || '(the setting handoff_tools names your own tools)'
        else losses.reason
    end as reason
from releases
left join losses on releases.release = losses.release and releases.setting = losses.setting
