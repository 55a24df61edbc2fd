-- One row per check that names an expectation, with its figure if that still stands.
with checks as (
    select * from {{ ref('baton', 'setting_quality_checks') }}
),

loads as (
    select * from {{ ref('baton', 'stg_loads') }}
),

results as (
    select * from {{ source('raw', 'quality_verdicts') }}
),

wanted as (
    select
        checks.check_name,
        concat_ws('|', checks.input, checks.column_name, checks.expectation, checks.arguments)
            as rule,
        sum(loads.load_order) as load_orders
    from checks
    left join loads on instr(loads.kinds, '"' || checks.input || '"') > 0
    where checks.expectation is not null
    group by
        checks.check_name, checks.input, checks.column_name, checks.expectation, checks.arguments
)

select
    wanted.check_name,
    results.unit,
    results.observed,
    results.odd_rows,
    results.checked_rows,
    wanted.load_orders is not null and results.check_name is null as is_due
from wanted
left join results
    on wanted.check_name = results.check_name
        and wanted.rule = results.rule
        and wanted.load_orders = results.load_orders
