-- One row per scenario, arm and outcome: how many more discharges, units or months would show the
-- benefit as measured or assumed, four times in five, at the two-sided 5% level.
{% set planned_months = 12 %}
{% set z_sum = '(' ~ baton.z() ~ ' + 0.8416e0)' %}

with relied_on as (
    {% for outcome, column, basis, scale in [
        ('minutes', 'minutes_saved', 'time_basis', 1),
        ('readmissions', 'avoided_per_1000', 'readmission_basis', 1000),
    ] %}
        select
            cases.scenario,
            cases.arm,
            '{{ outcome }}' as outcome,
            {{ scale }} as scale,
            cases.{{ column }} as effect,
            bases.{{ basis }} as basis
        from {{ ref('baton', 'int_roi_cases') }} as cases
        inner join {{ ref('baton', 'int_roi_arms') }} as bases
            on cases.scenario = bases.scenario and cases.arm = bases.arm
        where cases.kind = 'measured'
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

effects as (
    select * from {{ ref('baton', 'core_arm_effects') }}
),

arms as (
    select
        arm,
        index_discharges,
        {{ baton.divide(
            baton.days_between('first_discharged_at', 'last_discharged_at') ~ ' + 1', '365.25 / 12'
        ) }} as months
    from {{ ref('baton', 'int_arm_designs') }}
),

-- What one index discharge adds to the variance, allowing for those that go unmeasured.
usual_spread as (
    select
        outcome,
        {{ baton.divide(
            'sum(measured_discharges * variance) * sum(index_discharges)',
            'pow(sum(measured_discharges), 2)'
        ) }} as variance
    from {{ ref('baton', 'int_arm_bands') }}
    where arm = 'usual_care' and measured_discharges >= 2
    group by outcome
),

variances as (
    select
        relied_on.*,
        effects.evidence,
        case
            when effects.evidence in ('staggered', 'interrupted') then effects.evidence
            when effects.saved is null and plans.planned_c is not null then 'staggered'
            when effects.units is not null then 'clusters'
            else 'patients'
        end as design,
        coalesce(effects.units, case when effects.saved is null then plans.units end) as units,
        plans.months_before,
        plans.months_compared,
        case
            when effects.saved is null then plans.planned_c
            when effects.evidence = 'staggered'
                then {{ baton.divide(
                    'pow(effects.standard_error, 2) * plans.months_before * plans.months_compared',
                    'plans.months_before + plans.months_compared'
                ) }}
        end as c,
        effects.reason,
        effects.is_suppressed,
        effects.usual_variance,
        effects.saved is null as is_planned,
        nullif(case
            when effects.saved is null
                then
                    plans.planned_c
                    * ({{ baton.divide(1, 'plans.months_before') }} + 1e0 / {{ planned_months }})
            else pow(effects.standard_error, 2)
        end, 0) as variance,
        nullif(usual_spread.variance, 0) as planning_variance,
        case
            when relied_on.effect > 0
                then pow({{ baton.divide('relied_on.effect', 'relied_on.scale * ' ~ z_sum) }}, 2)
        end as allowed
    from relied_on
    left join effects on relied_on.arm = effects.arm and relied_on.outcome = effects.outcome
    left join {{ ref('baton', 'int_rollout_plans') }} as plans
        on relied_on.arm = plans.arm and relied_on.outcome = plans.outcome
    left join usual_spread on relied_on.outcome = usual_spread.outcome
),

growth as (
    select
        *,
        case
            when variance <= allowed then 0
            -- Usual care lies in the past, so only the arm's own variance can shrink.
            when evidence = 'before_after' and allowed > usual_variance
                then {{ baton.divide('variance - allowed', 'allowed - usual_variance') }}
            when evidence != 'before_after' and design != 'interrupted' or design = 'staggered'
                then {{ baton.divide('variance', 'allowed') }} - 1
        end as growth,
        -- With nothing measured yet, a new pilot splits the discharges evenly.
        case
            when is_planned and design = 'patients'
                then {{ baton.divide('2 * planning_variance', 'allowed') }}
        end as pilot_size,
        -- However long a roll-out runs, the noise of its earlier months stays.
        case
            when allowed * months_before > c
                then greatest(0, c / (allowed - c / months_before) - months_compared)
        end as rollout_months
    from variances
),

needs as (
    select
        growth.*,
        coalesce(arms.index_discharges, 0) as index_discharges,
        coalesce(growth.pilot_size, growth.growth * arms.index_discharges) as in_arm,
        coalesce(
            growth.pilot_size,
            growth.growth
            * case when growth.evidence = 'before_after' then 0 else usual.index_discharges end
        ) as in_usual_care,
        coalesce(
            {{ baton.divide('2 * growth.pilot_size * usual.months', 'usual.index_discharges') }},
            growth.growth * case
                when growth.evidence = 'before_after' then arms.months
                else greatest(arms.months, usual.months)
            end
        ) as months
    from growth
    left join arms on growth.arm = arms.arm
    left join arms as usual on usual.arm = 'usual_care'
),

warnings as (
    {% for outcome, topic in [('minutes', 'work'), ('readmissions', 'readmissions')] %}
        select
            '{{ outcome }}' as outcome,
            given.*
        from ({{ baton.warnings_by_arm([topic]) }}) as given
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    needs.scenario,
    needs.arm,
    needs.outcome,
    needs.effect,
    needs.basis,
    needs.scale * {{ baton.possible_difference(
        z_sum ~ ' * sqrt(needs.variance)', "needs.outcome = 'readmissions'"
    ) }} as detectable_effect,
    needs.index_discharges,
    {% for column, need in [
        ('more_discharges', 'in_arm'), ('more_usual_care_discharges', 'in_usual_care')
    ] %}
        case
            when needs.in_arm < 1e9 and needs.design != 'staggered'
                then cast(ceil(needs.{{ need }}) as bigint)
        end as {{ column }},
    {% endfor %}
    case
        when needs.design = 'staggered' then needs.rollout_months
        -- More months in the same clusters do little for what the clusters differ by.
        when needs.in_arm < 1e9 and (needs.design = 'patients' or needs.growth = 0)
            then needs.months
    end as more_months,
    needs.design,
    case when needs.design in ('clusters', 'staggered') then needs.units end as units,
    case
        when needs.design in ('clusters', 'staggered') and needs.growth < 1e6
            then cast(ceil(needs.growth * needs.units) as bigint)
    end as more_units,
    warnings.warnings,
    case
        when needs.design = 'staggered' and needs.growth > 0 and needs.rollout_months is null
            then 'needs more units: no number of months would do with these'
        when needs.in_arm < 1e9 then null
        when needs.effect is null then coalesce(needs.reason, 'needs an effect in the forecast')
        when needs.effect <= 0
            then 'this scenario counts on no benefit, so there is none to look for'
        when needs.in_arm is not null then 'the effect is too small ever to detect'
        when needs.design = 'interrupted'
            then 'needs units that wait: the further a trend is carried, the less sure it is'
        when needs.is_planned
            then 'needs this outcome measured in usual_care, to know how much it varies'
        when needs.variance is null
            then coalesce(needs.reason, 'needs an outcome that varies between discharges')
        else 'needs usual care alongside the arm: the past holds too few discharges to show this'
    end as reason,
    coalesce(needs.is_suppressed, false) as is_suppressed
from needs
left join warnings on needs.arm = warnings.arm and needs.outcome = warnings.outcome
