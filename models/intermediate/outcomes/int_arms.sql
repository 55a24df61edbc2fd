-- One row per arm: what the forecast needs to know about it besides its effects.
with arms as (
    select * from {{ ref('baton', 'int_arm_designs') }}
),

model_costs as (
    select
        discharges.arm,
        sum(links.cost) as cost
    from {{ ref('baton', 'core_discharges') }} as discharges
    inner join {{ ref('baton', 'core_episode_stays') }} as links
        on discharges.stay_id = links.stay_id
    where discharges.is_index and links.setting = 'production'
    group by discharges.arm
),

handoffs as (
    select
        arm,
        sum(assessed + in_doubt) as checked,
        sum(lost) as lost
    from {{ ref('baton', 'int_discharge_handoffs') }}
    group by arm
),

warnings as (
    {{ baton.warnings_by_arm(['work', 'readmissions', 'cost']) }}
)

select
    arms.arm,
    arms.index_discharges,
    arms.evidence,
    arms.method,
    arms.is_treated and arms.knows_who_was_eligible as is_in_forecast,
    {{ baton.divide('model_costs.cost', 'arms.index_discharges') }} as model_cost_per_discharge,
    -- It caps the dip that is priced, so only sure losses count.
    {{ baton.divide('handoffs.lost', 'handoffs.checked') }} as baton_loss_rate,
    warnings.warnings,
    coalesce(arms.reason, arms.eligibility_reason) as reason
from arms
left join model_costs on arms.arm = model_costs.arm
left join handoffs on arms.arm = handoffs.arm
left join warnings on arms.arm = warnings.arm
