-- One row per spell in which a chart was past its limit, from the first alert to its recovery.
{{ config(materialized='view') }}

with weeks as (
    select
        *,
        lag(week_start) over (partition by chart_id order by week_start) as previous_week,
        {{ baton.divide('sum(numerator) over fortnight', 'sum(denominator) over fortnight') }}
            as fortnight_value
    from {{ ref('baton', 'int_control_charts') }}
    window fortnight as (partition by chart_id order by week_start rows 1 preceding)
),

alerts as (
    select * from weeks
    where alert in ('worse', 'changed')
),

-- Two later weeks must undo nine tenths of the change. They are held to the centre of that time,
-- since a fault that lasts drags the centre along.
recoveries as (
    select
        alerts.chart_id,
        alerts.week_start,
        min(later.week_start) as recovered_in
    from alerts
    inner join weeks as later
        on alerts.chart_id = later.chart_id and alerts.week_start < later.previous_week
    where alerts.side * (later.fortnight_value - alerts.run_centre)
        <= 0.1e0 * abs(alerts.run_value - alerts.run_centre)
    group by alerts.chart_id, alerts.week_start
),

spans as (
    select
        alerts.*,
        coalesce(recoveries.recovered_in, date '9999-01-01') as recovered_in
    from alerts
    left join recoveries
        on alerts.chart_id = recoveries.chart_id and alerts.week_start = recoveries.week_start
),

marked as (
    select
        *,
        max(recovered_in) over (
            partition by chart_id, side order by week_start
            rows between unbounded preceding and 1 preceding
        ) as open_until
    from spans
),

spells as (
    select
        *,
        max(case when open_until is null or week_start > open_until then week_start end) over (
            partition by chart_id, side order by week_start rows unbounded preceding
        ) as raised_in
    from marked
)

select
    chart_id,
    side,
    raised_in,
    min_by(alert_since, week_start) as began_on,
    nullif(max(recovered_in), date '9999-01-01') as recovered_in,
    min_by(run_value, week_start) as run_value,
    min_by(run_centre, week_start) as run_centre,
    min_by(smallest_count, week_start) as smallest_count
from spells
group by chart_id, side, raised_in
