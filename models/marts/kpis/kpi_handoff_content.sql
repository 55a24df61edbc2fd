-- One row per release, setting and item of a hand-off standard, whether or not it was checked.
with standards as (
    select * from {{ ref('baton', 'stg_handoff_standards') }}
),

releases as (
    select * from {{ ref('baton', 'int_releases') }}
),

losses as (
    {{ baton.fact_loss(['release', 'setting', 'item']) }}
)

select
    releases.release,
    releases.setting,
    standards.standard,
    standards.item,
    coalesce(losses.checked, 0) as checked,
    losses.lost,
    losses.loss_rate,
    losses.ci_low,
    losses.ci_high,
    case
        when losses.checked = 0 then 'needs ' || {{ baton.doubt_cure() }}
        when losses.loss_rate is null
            then 'needs facts of this item, or the standard under must_mention in handoff_contracts'
    end as reason,
    coalesce(losses.in_doubt, 0) as in_doubt,
    coalesce(losses.leads_with_range, false) as leads_with_range
from releases
cross join standards
left join losses
    on releases.release = losses.release
        and releases.setting = losses.setting
        and standards.item = losses.item
