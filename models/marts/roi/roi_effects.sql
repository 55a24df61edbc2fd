-- One row per scenario, arm and effect, measured or assumed, and what the forecast takes of it.
with measurements as (
    select * from {{ ref('baton', 'int_roi_measurements') }}
),

inputs as (
    select * from {{ ref('baton', 'core_roi_inputs') }}
),

arms as (
    select * from {{ ref('baton', 'int_arms') }}
),

entries as (
    select * from {{ ref('baton', 'roi_catalog') }}
)

select
    inputs.scenario,
    inputs.arm,
    inputs.name,
    inputs.estimate,
    inputs.low,
    inputs.high,
    inputs.is_proven,
    inputs.value,
    inputs.is_used,
    case
        when inputs.estimate is null then null
        when inputs.name like 'assumed%' then 'assumed'
        when inputs.name like 'lever%' then 'association'
        else arms.evidence
    end as evidence,
    arms.warnings,
    measurements.reason,
    entries.title,
    entries.unit,
    entries.position
from inputs
inner join entries on inputs.name = entries.name
left join measurements on inputs.arm = measurements.arm and inputs.name = measurements.name
left join arms on inputs.arm = arms.arm
where inputs.is_effect
