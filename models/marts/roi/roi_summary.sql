-- One row per scenario and arm: what it is worth, how sure that is, and where it breaks even.
{% set served = baton.roi_served('serving_months_pv') %}
{% set served_earlier = baton.roi_served('penalty_months_pv') %}
with cases as (
    select * from {{ ref('baton', 'int_roi_cases') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

arms as (
    select * from {{ ref('baton', 'int_roi_arms') }}
),

drawn as (
    select
        scenario,
        arm,
        {{ baton.roi_net('_pv') }} as npv
    from {{ ref('baton', 'int_roi_drawn_cases') }}
),

ranges as (
    select
        scenario,
        arm,
        {{ baton.roi_percentiles('npv') }},
        {{ baton.divide('count_if(npv > 0)', 'count(*)') }} as probability_positive
    from drawn
    group by scenario, arm
),

paybacks as (
    select
        scenario,
        arm,
        case
            when min(month) = 1 and max(case when month = 1 then cumulative_net - net end) >= 0
                then 0
            else min(month)
        end as payback_month
    from {{ ref('baton', 'roi_forecast') }}
    -- With no one-time cost, month 0 would pay back a programme that only ever loses.
    where cumulative_net >= 0 and month > 0
    group by scenario, arm
),

defaults as (
    select
        scenario,
        arm,
        {{ baton.join_distinct('name') }} as default_assumptions
    from {{ ref('baton', 'core_roi_inputs') }}
    where is_default and is_used and name not in ('cautious_effects', 'shrink_readmissions')
    group by scenario, arm
),

trusts as (
    select * from {{ ref('baton', 'core_roi_inputs') }}
    where name = 'measured_avoided_per_1000'
),

hourly_costs as (
    select * from {{ ref('baton', 'int_roi_assumptions') }}
    where name = 'labour_cost_per_hour'
),

-- The NPV is linear in the fee and in each effect, so break-even is the NPV over its slope.
priced as (
    select
        cases.*,
        {{ served }} as npv_per_fee,
        {{ baton.roi_labour_value(served, '1') }} as npv_per_labour_cost,
        {{ baton.roi_readmission_value(served, served_earlier, '1') }} as npv_per_avoided,
        case
            when cases.minutes_saved * cases.labour_cost_saved > 0
                then {{ baton.divide('cases.labour_cost_saved', 'cases.minutes_saved') }}
            else hourly_costs.value / 60e0
        end as cost_per_minute,
        {{ baton.roi_hours_freed(baton.roi_served('12')) }} as hours_freed_per_year,
        case when cases.has_effect then {{ baton.roi_labour_value(served) }} end as labour_value_pv,
        case
            when cases.has_effect then {{ baton.roi_readmission_value(served, served_earlier) }}
        end as readmission_value_pv,
        case
            when cases.has_effect
                then {{ baton.roi_cost(served, 'running_months_pv', 'opening_months_pv') }}
        end as cost_pv
    from cases
    inner join hourly_costs
        on cases.scenario = hourly_costs.scenario and cases.arm = hourly_costs.arm
    where cases.kind = 'forecast'
)

select
    priced.scenario,
    priced.arm,
    priced.npv,
    {{ baton.divide('priced.npv', 'priced.cost_pv') }} as roi,
    paybacks.payback_month,
    ranges.npv_p10,
    ranges.npv_p50,
    ranges.npv_p90,
    ranges.probability_positive,
    priced.evidence,
    proven.npv as npv_without_unproven,
    priced.labour_value_pv,
    priced.readmission_value_pv,
    priced.cost_pv,
    priced.minutes_saved,
    priced.labour_cost_saved,
    priced.avoided_per_1000,
    priced.model_cost_per_discharge,
    arms.value_per_readmission,
    priced.fee_per_discharge + {{ baton.divide('priced.npv', 'priced.npv_per_fee') }}
        as break_even_fee,
    coalesce(priced.minutes_saved, 0)
    - {{ baton.divide('priced.npv', 'priced.npv_per_labour_cost * priced.cost_per_minute') }}
        as break_even_minutes_saved,
    coalesce(priced.avoided_per_1000, 0)
    - {{ baton.divide('priced.npv', 'priced.npv_per_avoided') }}
        as break_even_avoided_per_1000,
    priced.hours_freed_per_year,
    {{ baton.divide('priced.hours_freed_per_year', 'settings.fte_hours_per_year') }} as fte_freed,
    settings.fte_hours_per_year,
    cast(priced.horizon_months as bigint) as horizon_months,
    settings.currency,
    -- Never by NPV: leading with the luckiest arm would flatter the case.
    cast(row_number() over (
        partition by priced.scenario
        order by
            case priced.evidence
                when 'randomised' then 1
                when 'staggered' then 2
                when 'interrupted' then 3
                when 'observational' then 4
                when 'before_after' then 5
                when 'assumed' then 6
                else 7
            end asc,
            arms.index_discharges desc nulls last,
            priced.arm asc
    ) as bigint) as arm_rank,
    defaults.default_assumptions,
    measured.npv as npv_as_measured,
    measured.avoided_per_1000 as avoided_per_1000_as_measured,
    trusts.trust,
    arms.method,
    nullif(concat_ws(
        '; ',
        case
            when arms.is_cautious and priced.avoided_per_1000 < 0
                then 'at its cautious end the effect is more readmissions, and that harm is priced'
        end,
        case
            when arms.is_cautious and priced.minutes_saved < 0
                then 'at its cautious end the effect is more work, and that harm is priced'
        end,
        priced.warnings,
        case
            when ranges.npv_p10 = ranges.npv_p90
                then 'no input has a low and a high, so the chance that it pays means nothing'
        end
    ), '') as warnings,
    priced.reason
from priced
cross join settings
inner join arms on priced.scenario = arms.scenario and priced.arm = arms.arm
inner join cases as proven
    on priced.scenario = proven.scenario and priced.arm = proven.arm and proven.kind = 'proven'
left join cases as measured
    on priced.scenario = measured.scenario
        and priced.arm = measured.arm
        and measured.kind = 'measured'
left join trusts on priced.scenario = trusts.scenario and priced.arm = trusts.arm
left join ranges on priced.scenario = ranges.scenario and priced.arm = ranges.arm
left join paybacks on priced.scenario = paybacks.scenario and priced.arm = paybacks.arm
left join defaults on priced.scenario = defaults.scenario and priced.arm = defaults.arm
