-- One row per scenario and assumption in force, with where it came from.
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

scenarios as (
    select distinct scenario from assumptions
)

-- An effect that the scenario does not assume keeps its row, so that a reader sees it could be.
select
    scenarios.scenario,
    entries.name,
    assumptions.value,
    assumptions.low,
    assumptions.high,
    assumptions.source,
    coalesce(assumptions.is_default, false) as is_default,
    used.name is not null as is_used,
    assumptions.set_in,
    entries.title,
    entries.unit,
    entries.position
from scenarios
cross join entries
left join assumptions
    on scenarios.scenario = assumptions.scenario and entries.name = assumptions.name
left join used on scenarios.scenario = used.scenario and entries.name = used.name
where assumptions.name is not null or entries.name like 'assumed%'
