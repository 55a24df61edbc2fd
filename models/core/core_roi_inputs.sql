-- One row per scenario, arm and input, assumed or measured, with the value that the forecast takes.
with arms as (
    select * from {{ ref('baton', 'int_roi_arms') }}
),

assumptions as (
    select * from {{ ref('baton', 'stg_roi_assumptions') }}
),

measurements as (
    select * from {{ ref('baton', 'int_roi_measurements') }}
),

inputs as (
    select
        arms.*,
        assumptions.name,
        assumptions.value as estimate,
        assumptions.low,
        assumptions.high,
        cast(null as double) as standard_error,
        assumptions.is_default,
        assumptions.name like 'assumed%' as is_effect,
        false as is_proven
    from arms
    inner join assumptions on arms.scenario = assumptions.scenario
    union all
    select
        arms.*,
        measurements.name,
        measurements.estimate,
        measurements.low,
        measurements.high,
        measurements.standard_error,
        false as is_default,
        true as is_effect,
        measurements.is_proven
    from arms
    inner join measurements on arms.arm = measurements.arm
)

select
    scenario,
    arm,
    name,
    estimate,
    low,
    high,
    standard_error,
    is_default,
    is_effect,
    is_proven,
    case
        when not (is_cautious and is_effect) or low is null then estimate
        -- Where avoiding a readmission loses money, avoiding more is the cautious case.
        when name like '%avoided_per_1000' and value_per_readmission < 0 then high
        else low
    end as value,
    estimate is not null and coalesce(case name
        when 'assumed_minutes_saved' then time_basis = 'assumed'
        when 'lever_minutes_saved' then time_basis = 'lever'
        when 'lever_labour_cost_saved' then time_basis = 'lever'
        when 'minutes_per_lost_handoff' then time_basis = 'dip'
        when 'labour_cost_per_hour' then uses_hourly_cost
        when 'assumed_readmissions_avoided_per_1000' then readmission_basis = 'assumed'
        when 'lever_avoided_per_1000' then readmission_basis = 'lever'
        when 'readmissions_per_lost_handoff' then readmission_basis = 'dip'
        when 'handoffs_per_discharge' then 'dip' in (time_basis, readmission_basis)
        when 'assumed_baton_loss_dip'
            then time_basis in ('lever', 'dip') or readmission_basis in ('lever', 'dip')
        else true
    end, false) as is_used
from inputs
