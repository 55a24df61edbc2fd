-- One row per row of a setting that a user ever loaded and has not taken back.
with overrides as (
    select * from {{ ref('baton', 'stg_overrides') }}
),

loads as (
    select * from {{ ref('baton', 'stg_loads') }}
)

select
    overrides.setting as setting_name,
    case
        when overrides.line is null then 'reset'
        when overrides.is_deleted then 'removed'
        else 'set'
    end as change,
    overrides.cells,
    loads.load_id,
    loads.load_order,
    overrides.line,
    loads.loaded_at
from overrides
inner join loads on overrides.load_id = loads.load_id
