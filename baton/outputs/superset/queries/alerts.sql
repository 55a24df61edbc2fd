-- One row per open alert, or one that says that there is none.
with alerts as (
    select *, row_number() over (order by severity, began_at desc, alert_key) as position
    from {{ schema }}.kpi_alerts
    where is_open
)

select
    coalesce(position, 1) as position,
    coalesce(position || ' of ' || count(*) over (), '') as rank,
    coalesce(severity, '') as severity,
    coalesce(left(cast(began_at as text), 16), '') as began,
    coalesce(summary, 'No alert was open when the marts were built.') as summary
from {{ schema }}.kpi_build
left join alerts on true
