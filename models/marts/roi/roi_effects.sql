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
    {% for column in ['estimate', 'low', 'high'] %}
        coalesce(measurements.{{ column }}, inputs.{{ column }}) as {{ column }},
    {% endfor %}
    inputs.is_proven,
    inputs.value,
    inputs.is_used,
    case
        when inputs.estimate is null then null
        when inputs.name like 'assumed%' then 'assumed'
        when inputs.name like 'lever%' then 'association'
        else arms.evidence
    end as evidence,
    case
        when inputs.name like 'assumed%' then 'not proven: it is assumed'
        else measurements.proof
    end as proof,
    inputs.counts_without_unproven,
    inputs.trust,
    inputs.estimate as believed,
    inputs.low as believed_low,
    inputs.high as believed_high,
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
