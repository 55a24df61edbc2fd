-- One row per KPI. What a user's row leaves empty is filled in, except which way is good.
with described as (
    select * from {{ ref('baton', 'int_kpi_entries') }}
),

gate as (
    select * from {{ ref('baton', 'stg_release_gate') }}
)

select
    described.kpi,
    coalesce(described.title, described.kpi) as title,
    described.question,
    coalesce(
        described.definition,
        'The share of episodes whose ' || described.label || ' is ' || described.label_value || '.',
        'The mean of ' || described.label || ' over the episodes that have it.'
    ) as definition,
    coalesce(
        described.needs,
        described.label || ' labels that are yes or no, numbers, or categories with a label_value',
        'a label in its catalog row, or a KPI model that gives it'
    ) as needs,
    described.lens,
    described.layer,
    described.known_unit as unit,
    described.statistic,
    described.good_direction,
    described.target,
    gate.margin as gate_margin,
    described.label,
    described.is_default
from described
left join gate on described.kpi = gate.kpi
