-- One row per KPI of the catalog. One that names no unit takes it from its label.
with entries as (
    select * from {{ ref('baton', 'stg_kpi_catalog') }}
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
    kpi,
    title,
    question,
    definition,
    needs,
    lens,
    layer,
    known_unit,
    good_direction,
    target,
    label,
    label_value,
    is_default,
    case when known_unit = 'share' then 'rate' else 'mean' end as statistic
from described
