-- One row per scenario and arm: what a 10-point dip in baton loss goes with, and a year's worth.
{% set year = baton.roi_served('12') %}
{% set names = ['lever_minutes_saved', 'lever_labour_cost_saved', 'lever_avoided_per_1000'] %}
{% set avoided_error = 'lever_avoided_per_1000_standard_error' %}

with scenarios as (
    select
        scenario,
        arm,
        {{ baton.roi_columns([
            'discharges_per_year', 'adoption', 'time_realisation', 'labour_cost_per_hour',
            'at_risk_share', 'readmission_cost', 'readmission_margin', 'backfill_share',
            'penalty_per_readmission',
        ]) }}
    from {{ ref('baton', 'int_roi_assumptions') }}
    group by scenario, arm
),

levers as (
    select
        {% for column in ('estimate', 'low', 'high', 'standard_error', 'reason') %}
            {{ baton.roi_columns(names, column, '_' ~ column) }},
        {% endfor %}
        arm as lever_arm
    from {{ ref('baton', 'int_roi_measurements') }}
    group by arm
),

arms as (
    select
        *,
        case when baton_loss_rate < 0.1 then baton_loss_rate else 0.1e0 end as possible_dip
    from {{ ref('baton', 'int_arms') }}
),

costed as (
    select
        {% for column in ('estimate', 'standard_error') %}
            coalesce(
                levers.lever_labour_cost_saved_{{ column }},
                {{ baton.roi_cost_of_minutes('levers.lever_minutes_saved_' ~ column) }}
            ) as labour_{{ column }},
        {% endfor %}
        scenarios.*,
        levers.*
    from scenarios
    inner join levers on scenarios.arm = levers.lever_arm
),

priced as (
    select
        *,
        coalesce(labour_estimate, lever_avoided_per_1000_estimate) is not null as is_known,
        {{ baton.roi_labour_value(year, 'labour_estimate') }}
        + {{ baton.roi_readmission_value(year, year, 'lever_avoided_per_1000_estimate') }}
            as annual_value,
        {{ baton.z() }} * sqrt(
            pow({{ baton.roi_labour_value(year, 'labour_standard_error') }}, 2)
            + pow({{ baton.roi_readmission_value(year, year, avoided_error) }}, 2)
        ) as margin
    from costed
)

select
    priced.scenario,
    priced.arm,
    priced.lever_minutes_saved_estimate as minutes_per_discharge,
    priced.lever_minutes_saved_low as minutes_per_discharge_low,
    priced.lever_minutes_saved_high as minutes_per_discharge_high,
    priced.lever_avoided_per_1000_estimate as readmissions_per_1000,
    priced.lever_avoided_per_1000_low as readmissions_per_1000_low,
    priced.lever_avoided_per_1000_high as readmissions_per_1000_high,
    case when priced.is_known then priced.annual_value end as annual_value,
    case when priced.is_known then priced.annual_value - priced.margin end as annual_value_low,
    case when priced.is_known then priced.annual_value + priced.margin end as annual_value_high,
    case when priced.is_known then 'association' end as evidence,
    case when priced.is_known then abs(priced.annual_value) > priced.margin end as is_clear,
    case when priced.is_known then arms.possible_dip end as possible_dip,
    {% for end, shift in [('', ''), ('_low', ' - priced.margin'), ('_high', ' + priced.margin')] %}
        case
            when priced.is_known then 10 * arms.possible_dip * (priced.annual_value{{ shift }})
        end as possible_value{{ end }},
    {% endfor %}
    nullif(concat_ws(
        '; ',
        arms.warnings,
        case
            when priced.is_known and priced.labour_estimate is null
                then concat('time counts as nothing (', priced.lever_minutes_saved_reason, ')')
            when priced.is_known and priced.lever_labour_cost_saved_estimate is null
                then 'measured minutes are priced at labour_cost_per_hour, for want of role_rates'
        end,
        case
            when priced.is_known and priced.lever_avoided_per_1000_estimate is null
                then
                    concat(
                        'readmissions count as nothing (', priced.lever_avoided_per_1000_reason, ')'
                    )
        end
    ), '') as warnings,
    case when not priced.is_known then priced.lever_avoided_per_1000_reason end as reason
from priced
left join arms on priced.arm = arms.arm
