-- One row per scenario, assumption in force and arm that it names, if any, with where it came from.
with assumptions as (
    select * from {{ ref('baton', 'stg_roi_assumptions') }}
),

entries as (
    select * from {{ ref('baton', 'roi_catalog') }}
),

used as (
    select distinct
        scenario,
        name
    from {{ ref('baton', 'core_roi_inputs') }}
    where is_used
),

arms as (
    select distinct
        arm,
        named_arm
    from {{ ref('baton', 'int_roi_assumptions') }}
),

-- An effect that the scenario does not assume keeps its row, so that a reader sees it could be.
listed as (
    select
        scenario,
        name,
        arm
    from assumptions
    union distinct
    select
        assumptions.scenario,
        entries.name,
        null as arm
    from assumptions
    inner join entries on entries.name like 'assumed%'
)

select
    listed.scenario,
    entries.name,
    assumptions.value,
    assumptions.low,
    assumptions.high,
    assumptions.source,
    coalesce(assumptions.is_default, false) as is_default,
    used.name is not null and assumptions.name is not null
    and (listed.arm is null or arms.arm is not null) as is_used,
    assumptions.set_in,
    entries.title,
    entries.unit,
    entries.position,
    coalesce(arms.arm, listed.arm) as arm
from listed
inner join entries on listed.name = entries.name
left join assumptions
    on listed.scenario = assumptions.scenario
        and listed.name = assumptions.name
        and listed.arm is not distinct from assumptions.arm
left join used on listed.scenario = used.scenario and listed.name = used.name
left join arms on listed.arm = arms.named_arm
