-- One row per arm that started everywhere at once and outcome: the earlier trend, carried on to the
-- middle of the later months, less their mean. It needs 12 monthly means before and 6 after.
{% set part = 'partition by arm, outcome, is_after' %}

with series as (
    select
        months.arm,
        months.outcome,
        months.month,
        bool_or(coalesce(months.month >= months.start_month, false)) as is_after,
        sum(months.discharges * months.mean) / sum(months.discharges) as mean
    from {{ ref('baton', 'int_unit_months') }} as months
    inner join {{ ref('baton', 'int_arm_designs') }} as arms on months.arm = arms.arm
    where arms.evidence = 'interrupted' and months.is_own
    group by months.arm, months.outcome, months.month
),

centred as (
    select
        *,
        month - avg(month) over ({{ part }}) as month_gap,
        mean - avg(mean) over ({{ part }}) as mean_gap
    from series
),

sloped as (
    select
        *,
        {{ baton.divide(
            'sum(month_gap * mean_gap) over (' ~ part ~ ')',
            'sum(month_gap * month_gap) over (' ~ part ~ ')'
        ) }} as slope
    from centred
),

residuals as (
    select
        *,
        mean_gap - slope * month_gap as residual,
        case
            when lag(month) over ({{ part }} order by month) = month - 1
                then lag(mean_gap - slope * month_gap) over ({{ part }} order by month)
        end as last_residual
    from sloped
),

fits as (
    select
        arm,
        outcome,
        count(*) as months,
        count(case when not is_after then 1 end) as months_before,
        count(case when is_after then 1 end) as months_after,
        avg(case when not is_after then mean end) - avg(case when is_after then mean end) as fall,
        avg(case when is_after then month end) - avg(case when not is_after then month end)
            as distance,
        max(case when not is_after then slope end) as slope,
        sum(case when not is_after then month_gap * month_gap end) as spread,
        sum(residual * residual) as squares,
        coalesce(
            {{ baton.divide('sum(residual * last_residual)', 'sum(residual * residual)') }}, 0
        ) as correlation
    from residuals
    group by arm, outcome
),

-- A short series understates how much one month follows the last. This is a rule of thumb.
corrected as (
    select
        *,
        least(0.8e0, greatest(0.3e0, correlation + (4 + 6 * correlation) / months)) as persistence
    from fits
    where months_before >= 12 and months_after >= 6
)

select
    arm,
    outcome,
    fall + slope * distance as saved,
    (1 + persistence) / (1 - persistence) * squares / (months - 4)
    * (1e0 / months_before + 1e0 / months_after + distance * distance / spread) as variance,
    greatest(3, (months - 4) * (1 - persistence) / (1 + persistence)) as degrees
from corrected
