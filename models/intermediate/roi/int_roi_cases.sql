-- One row per scenario, arm and case, with every input as a column and the case's NPV. The cases:
-- the `forecast`, the same as `measured`, the `proven` effects alone, and each input moved to its
-- `low` and its `high`.
with arms as (
    select * from {{ ref('baton', 'int_roi_arms') }}
),

inputs as (
    select * from {{ ref('baton', 'core_roi_inputs') }}
    where is_used
),

cases as (
    {% for kind in ('forecast', 'measured', 'proven') %}
        select
            scenario,
            arm,
            '{{ kind }}' as kind,
            cast(null as string) as moved_input
        from arms
        union all
    {% endfor %}
    {% for kind in ('low', 'high') %}
        select
            scenario,
            arm,
            '{{ kind }}' as kind,
            name as moved_input
        from inputs
        where low < high and name not in ('cautious_effects', 'shrink_readmissions')
            and name not like 'readmission_prior%'
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

case_inputs as (
    select
        cases.*,
        inputs.name,
        case
            when cases.kind = 'proven' and inputs.is_effect and not inputs.counts_without_unproven
                then 0
            when cases.kind = 'measured' then inputs.value_as_measured
            when cases.kind = 'low' and cases.moved_input = inputs.name then inputs.low
            when cases.kind = 'high' and cases.moved_input = inputs.name then inputs.high
            else inputs.value
        end as value
    from cases
    inner join inputs on cases.scenario = inputs.scenario and cases.arm = inputs.arm
),

pivoted as (
    select
        scenario,
        arm,
        kind,
        moved_input,
        {{ baton.roi_columns(
            baton.roi_assumption_rules() | list + baton.roi_measured_inputs() | list
        ) }}
    from case_inputs
    group by scenario, arm, kind, moved_input
),

with_effects as (
    select
        pivoted.*,
        arms.has_effect,
        arms.model_cost_per_discharge,
        arms.evidence,
        arms.warnings,
        arms.reason,
        {{ baton.roi_effects() }}
    from pivoted
    inner join arms on pivoted.scenario = arms.scenario and pivoted.arm = arms.arm
),

discounted as (
    {{ baton.roi_discounted('with_effects') }}
)

select
    *,
    case when has_effect then {{ baton.roi_net('_pv') }} end as npv
from discounted
