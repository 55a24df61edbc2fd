-- One row per release and setting; with no traces, one row that says so.
{% set labels_narrow = 'corrections.planned_width + 0.01e0
    < coalesce(corrections.ci_high - corrections.ci_low, losses.ci_high - losses.ci_low)' %}

with losses as (
    {{ baton.baton_loss(['release', 'setting']) }}
),

corrections as (
    select * from {{ ref('baton', 'int_corrected_loss') }}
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
    end as reason,
    coalesce(losses.in_doubt, 0) as in_doubt,
    coalesce(losses.partial_in_doubt, 0) as partial_in_doubt,
    coalesce(losses.leads_with_range, false) as leads_with_range,
    losses.facts_per_handoff,
    losses.prose_share,
    coalesce(corrections.sampled, 0) as sampled,
    corrections.corrected_rate,
    corrections.ci_low as corrected_rate_low,
    corrections.ci_high as corrected_rate_high,
    case
        when corrections.release is null then 'needs hand-offs that the rule or a judge has read'
        else corrections.reason
    end as corrected_rate_reason,
    case when {{ labels_narrow }} then corrections.more_labels end as more_labels,
    case when {{ labels_narrow }} then corrections.planned_width end as width_with_more_labels,
    case
        when losses.prose_share > 0 and corrections.corrected_rate is null
            then 'baton loss rests on machine reading of prose, '
                || 'which no random sample of human labels has checked yet'
    end as warning
from releases
left join losses on releases.release = losses.release and releases.setting = losses.setting
left join corrections
    on releases.release = corrections.release and releases.setting = corrections.setting
