-- One row per chart in production that has a target, with when a miss would have begun: the first
-- week since which all its weeks together have always missed it. A miss that only people's labels
-- show began with the chart.
{{ config(materialized='view') }}

with weeks as (
    select
        weeks.chart_id,
        weeks.week_start,
        entries.target,
        case entries.good_direction when 'up' then -1 else 1 end * (
            {{ baton.divide(
                'sum(weeks.numerator) over so_far', 'sum(weeks.denominator) over so_far'
            ) }} - entries.target
        ) as shortfall
    from {{ ref('baton', 'int_chart_weeks') }} as weeks
    inner join {{ ref('baton', 'int_kpi_entries') }} as entries on weeks.kpi = entries.kpi
    where weeks.setting = 'production' and entries.target is not null
    window so_far as (
        partition by weeks.chart_id order by weeks.week_start rows unbounded preceding
    )
),

met as (
    select
        *,
        max(case when shortfall <= 0 then week_start end) over (partition by chart_id) as last_met
    from weeks
)

select
    chart_id,
    target,
    coalesce(min(case when week_start > last_met then week_start end), min(week_start)) as began_on
from met
group by chart_id, target
