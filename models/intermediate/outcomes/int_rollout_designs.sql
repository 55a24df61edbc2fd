-- One row per arm that a roll-out has started: the method that its schedule allows, if any.
{% set month = baton.month_number('discharged_on') %}
{% set tolerated_strays = '0.1' %}

with discharges as (
    select
        *,
        {{ month }} as month,
        {{ baton.month_number('rollout_started_on') }} as start_month
    from {{ ref('baton', 'core_discharges') }}
    where is_index and rollout_unit is not null
),

arms as (
    select
        rollout_arm as arm,
        min(case when arm = rollout_arm then start_month end) as first_start,
        count(case when arm = rollout_arm and follows_rollout then 1 end) as scheduled_discharges,
        avg(case when follows_rollout then 0e0 else 1e0 end) as stray_share,
        count(distinct case when month < start_month then month end) as months_before,
        count(distinct case
            when {{ baton.start_of('month', 'discharged_on') }} >= rollout_started_on then month
        end) as months_after
    from discharges
    group by rollout_arm
),

units as (
    select
        rollout_arm,
        max(case when start_month is null or month < start_month then month end) as waited_until
    from discharges
    group by rollout_unit, rollout_arm
),

-- Until it starts, a unit of another arm is as good a control as any.
schedules as (
    select
        arms.arm,
        count(*) as units,
        bool_or(units.waited_until >= arms.first_start) as has_waiting
    from arms
    inner join units on arms.arm = units.rollout_arm or arms.first_start <= units.waited_until
    group by arms.arm
)

select
    arms.arm,
    arms.scheduled_discharges,
    case
        -- Enrollments that often overrule the schedule pick the patients, so it is no roll-out.
        when arms.stray_share > {{ tolerated_strays }} then null
        when schedules.has_waiting then case when schedules.units >= 4 then 'staggered' end
        when arms.months_before >= 12 and arms.months_after >= 6 then 'interrupted'
    end as evidence
from arms
inner join schedules on arms.arm = schedules.arm
where arms.first_start is not null
