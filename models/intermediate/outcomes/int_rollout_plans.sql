-- One row per arm of a roll-out and outcome. Its variance is about c * (1 / months before + 1 /
-- months compared), and c falls with the number of units. `planned_c` holds for a roll-out that has
-- yet to start, in which half of the units start together and the other half wait.
with months as (
    select
        *,
        coalesce(month >= start_month, false) as has_started
    from {{ ref('baton', 'int_unit_months') }}
    where outcome in ('minutes', 'readmissions')
),

-- Each unit's own level, and what a month does to all units, drop out of the comparison.
levelled as (
    select
        *,
        mean - avg(mean) over (partition by arm, outcome, unit) as deviation
    from months
    where not has_started
),

noise as (
    select
        *,
        deviation - avg(deviation) over (partition by arm, outcome, month) as residual
    from levelled
),

baselines as (
    select
        arm,
        outcome,
        count(distinct unit) as units,
        max(month) as last_waiting_month,
        1e0 * count(*) / count(distinct unit) as months_before,
        {{ baton.divide(
            'sum(residual * residual)', 'count(*) - count(distinct unit) - count(distinct month) + 1'
        ) }} as variance
    from noise
    group by arm, outcome
),

started_units as (
    select
        months.arm,
        months.outcome,
        count(case when not months.has_started then 1 end) as months_before,
        count(case when months.has_started then 1 end) as months_compared
    from months
    inner join baselines on months.arm = baselines.arm and months.outcome = baselines.outcome
    where months.month <= baselines.last_waiting_month
    group by months.arm, months.outcome, months.unit
    having bool_or(months.has_started)
),

progress as (
    select
        arm,
        outcome,
        avg(months_before) as months_before,
        avg(months_compared) as months_compared
    from started_units
    group by arm, outcome
)

select
    baselines.arm,
    baselines.outcome,
    baselines.units,
    coalesce(progress.months_before, baselines.months_before) as months_before,
    coalesce(progress.months_compared, 0) as months_compared,
    case
        when baselines.units >= 4 and baselines.variance > 0
            then
                4 * baselines.variance / baselines.units
                * pow({{ baton.t('(baselines.units - 1)') }} / {{ baton.z() }}, 2)
    end as planned_c
from baselines
left join progress on baselines.arm = progress.arm and baselines.outcome = progress.outcome
