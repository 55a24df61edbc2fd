-- One row per KPI that the gate looks at.
with gate as (
    select * from {{ ref('baton', 'setting_release_gate') }}
)

select
    {{ baton.category('kpi') }} as kpi,
    min(margin) as margin,
    min(harm_limit) as harm_limit
from gate
group by {{ baton.category('kpi') }}
