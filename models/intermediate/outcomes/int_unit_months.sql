-- One row per arm of a roll-out, outcome, unit and calendar month: the unit's mean. A unit of
-- another arm is here while it waits. A month that a start cuts in two is left out for its unit.
with discharges as (
    select
        *,
        {{ baton.month_number('discharged_on') }} as month,
        {{ baton.month_number('rollout_started_on') }} as start_month
    from {{ ref('baton', 'core_discharges') }}
    where follows_rollout
),

outcomes as (
    select * from {{ ref('baton', 'int_discharge_outcomes') }}
    where value is not null
),

means as (
    select
        discharges.rollout_arm,
        outcomes.outcome,
        discharges.rollout_unit as unit,
        discharges.start_month,
        discharges.month,
        count(*) as discharges,
        avg(outcomes.value) as mean
    from discharges
    inner join outcomes on discharges.stay_id = outcomes.stay_id
    where discharges.month is distinct from discharges.start_month
        or day(discharges.rollout_started_on) = 1
    group by
        discharges.rollout_arm, outcomes.outcome, discharges.rollout_unit, discharges.start_month,
        discharges.month
),

arm_months as (
    select distinct
        rollout_arm as arm,
        month
    from means
    where rollout_arm != 'usual_care'
)

select
    arm_months.arm,
    means.outcome,
    means.unit,
    means.rollout_arm = arm_months.arm as is_own,
    means.start_month,
    means.month,
    means.discharges,
    means.mean,
    cast(sum(means.discharges) over (
        partition by arm_months.arm, means.outcome, means.unit
    ) as double) as weight
from arm_months
inner join means on arm_months.month = means.month
where means.rollout_arm = arm_months.arm
    or means.start_month is null
    or means.month < means.start_month
