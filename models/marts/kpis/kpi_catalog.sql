-- One row per KPI. What a user's row leaves empty is filled in, except which way is good.
with entries as (
    select * from {{ ref('baton', 'stg_kpi_catalog') }}
),

gate as (
    select * from {{ ref('baton', 'stg_release_gate') }}
),

labels as (
    select
        name,
        count(label_boolean) = count(*) as is_yes_or_no
    from {{ ref('baton', 'core_labels') }}
    group by name
),

described as (
    select
        entries.*,
        coalesce(
            entries.unit,
            case
                when entries.label_value is not null or labels.is_yes_or_no then 'share'
                else 'score'
            end
        ) as known_unit
    from entries
    left join labels on entries.label = labels.name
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
    case when described.known_unit = 'share' then 'rate' else 'mean' end as statistic,
    described.good_direction,
    described.target,
    gate.margin as gate_margin,
    described.label,
    described.is_default
from described
left join gate on described.kpi = gate.kpi
