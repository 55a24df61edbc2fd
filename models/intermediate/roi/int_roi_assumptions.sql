-- One row per scenario, arm to forecast and assumption. A row that names the arm wins.
with assumptions as (
    select * from {{ ref('baton', 'stg_roi_assumptions') }}
),

treated as (
    select arm from {{ ref('baton', 'int_arm_designs') }}
    where is_treated
),

-- Until there is an arm, `planned` carries what finance assumes, beside any arm that it names.
arms as (
    select arm from treated
    union distinct
    select coalesce(arm, 'planned') as arm from assumptions
    where not exists (select 1 from treated)
),

ranked as (
    select
        assumptions.scenario,
        arms.arm,
        assumptions.name,
        assumptions.value,
        assumptions.low,
        assumptions.high,
        assumptions.is_default,
        assumptions.arm as named_arm,
        row_number() over (
            partition by assumptions.scenario, arms.arm, assumptions.name
            order by assumptions.arm nulls last
        ) as preference
    from arms
    inner join assumptions
        on assumptions.arm is null or assumptions.arm = {{ baton.category('arms.arm') }}
)

select
    scenario,
    arm,
    name,
    value,
    low,
    high,
    is_default,
    named_arm
from ranked
where preference = 1
