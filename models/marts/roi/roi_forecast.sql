-- One row per scenario, arm and month, from month 0 to the horizon.
with cases as (
    select * from {{ ref('baton', 'int_roi_cases') }}
    where kind = 'forecast'
),

calendar as (
    select * from {{ ref('baton', 'int_roi_calendar') }}
),

months as (
    {{ baton.roi_periods('cases', 'calendar', 'month') }}
),

lines as (
    select
        scenario,
        arm,
        month,
        case when has_effect then {{ baton.roi_served() }} end as served,
        case when has_effect then {{ baton.roi_labour_value() }} end as labour_value,
        case when has_effect then {{ baton.roi_readmission_value() }} end as readmission_value,
        case when has_effect then {{ baton.roi_cost() }} end as cost,
        case when has_effect then {{ baton.roi_net() }} end as net,
        {{ baton.roi_discount_factor() }} as discount_factor,
        {{ baton.roi_hours_freed() }} as hours_freed,
        evidence,
        warnings,
        reason
    from months
    where month <= horizon_months
)

select
    lines.scenario,
    lines.arm,
    lines.month,
    lines.served,
    lines.labour_value,
    lines.readmission_value,
    lines.cost,
    lines.net,
    sum(lines.net) over (partition by lines.scenario, lines.arm order by lines.month)
        as cumulative_net,
    lines.discount_factor,
    lines.net * lines.discount_factor as discounted_net,
    lines.hours_freed,
    calendar.month_start,
    lines.evidence,
    lines.warnings,
    lines.reason
from lines
inner join calendar on lines.month = calendar.month
