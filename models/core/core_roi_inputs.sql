-- One row per scenario, arm and input, assumed or measured, with the value that the forecast takes.
with arms as (
    select * from {{ ref('baton', 'int_roi_arms') }}
),

assumptions as (
    select * from {{ ref('baton', 'int_roi_assumptions') }}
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
        cast(null as double) as usual_level,
        assumptions.is_default,
        assumptions.name like 'assumed%' as is_effect,
        false as is_proven
    from arms
    inner join assumptions on arms.scenario = assumptions.scenario and arms.arm = assumptions.arm
    union all
    select
        arms.*,
        measurements.name,
        measurements.estimate,
        measurements.low,
        measurements.high,
        measurements.standard_error,
        measurements.usual_level,
        false as is_default,
        true as is_effect,
        measurements.is_proven
    from arms
    inner join measurements on arms.arm = measurements.arm
),

-- A small pilot mostly measures its own luck, so it is weighed against what earlier trials found.
weighed as (
    select
        *,
        name like '%avoided_per_1000' and value_per_readmission < 0 as is_more_worse,
        readmission_prior_mean * usual_level as prior_mean,
        case
            when is_shrunk and name = 'measured_avoided_per_1000'
                then coalesce({{ baton.divide(
                    'pow(readmission_prior_spread * usual_level, 2)',
                    'pow(readmission_prior_spread * usual_level, 2) + pow(standard_error, 2)'
                ) }}, 0)
        end as trust
    from inputs
),

believed as (
    select
        *,
        coalesce(prior_mean + trust * (estimate - prior_mean), estimate) as belief,
        standard_error * sqrt(trust) as belief_error
    from weighed
),

bounded as (
    select
        *,
        coalesce(belief - {{ baton.z() }} * belief_error, low) as belief_low,
        coalesce(belief + {{ baton.z() }} * belief_error, high) as belief_high
    from believed
)

select
    scenario,
    arm,
    name,
    own_terms,
    belief as estimate,
    belief_low as low,
    belief_high as high,
    coalesce(belief_error, standard_error) as standard_error,
    trust,
    is_default,
    is_effect,
    is_proven,
    -- Doubt is no reason to leave out an effect that clearly costs money.
    is_proven or coalesce(
        is_effect and name not like 'lever%' and name != 'assumed_baton_loss_dip'
        and case
            when is_more_worse then coalesce(low, estimate) > 0
            else coalesce(high, estimate) < 0
        end, false
    ) as counts_without_unproven,
    {% for column, middle, low, high in [
        ('value', 'belief', 'belief_low', 'belief_high'),
        ('value_as_measured', 'estimate', 'low', 'high'),
    ] %}
        case
            when not (is_cautious and is_effect) or low is null then {{ middle }}
            -- Where avoiding a readmission loses money, avoiding more is the cautious case.
            when is_more_worse then {{ high }}
            else {{ low }}
        end as {{ column }},
    {% endfor %}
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
        when 'readmission_prior_mean' then is_shrunk
        when 'readmission_prior_spread' then is_shrunk
        else true
    end, false) as is_used
from bounded
