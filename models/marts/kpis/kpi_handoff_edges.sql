-- One row per release, setting, sender, receiver and type of hand-off.
with losses as (
    {{ baton.baton_loss(['release', 'setting', 'sender', 'receiver', 'handoff_type']) }}
),

routes as (
    select
        losses.*,
        entries.target,
        count(losses.lowest_rate) over (partition by losses.release, losses.setting) as rivals
    from losses
    left join {{ ref('baton', 'kpi_catalog') }} as entries on entries.kpi = 'baton_loss_rate'
)

select
    release,
    setting,
    {{ baton.masked('sender') }} as sender,
    {{ baton.masked('receiver') }} as receiver,
    {{ baton.masked('handoff_type') }} as handoff_type,
    handoffs,
    assessed,
    lost,
    baton_loss_rate,
    ci_low,
    ci_high,
    coverage,
    transcript_share,
    with_omission,
    with_alteration,
    picked_up,
    missed,
    median_pickup_minutes,
    reason,
    ci_low > target
    and {{ baton.clearly_exceeds('lowest_rate', 'effective_size', 'target', 'rivals') }}
        as misses_target,
    in_doubt,
    leads_with_range,
    facts_per_handoff,
    prose_share,
    in_doubt > 0
    and {{ baton.clearly_exceeds('highest_rate', 'effective_size', 'target', 'rivals') }}
        as may_miss_target
from routes
