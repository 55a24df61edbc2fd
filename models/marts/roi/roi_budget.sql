-- One row per scenario, arm and fiscal quarter: the forecast's lines, each with its range.
{% set lines = {
    'labour_value': baton.roi_labour_value(),
    'readmission_value': baton.roi_readmission_value(),
    'cost': baton.roi_cost(),
    'net': baton.roi_net(),
} %}
with forecast as (
    select * from {{ ref('baton', 'roi_forecast') }}
),

calendar as (
    select * from {{ ref('baton', 'int_roi_calendar') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

quarters as (
    select
        forecast.scenario,
        forecast.arm,
        calendar.fiscal_year,
        calendar.fiscal_quarter,
        calendar.quarter_start,
        forecast.evidence,
        forecast.warnings,
        forecast.reason,
        {% for line in ['served', 'hours_freed'] + lines | list %}
            sum(forecast.{{ line }}) as {{ line }},
        {% endfor %}
        count_if(forecast.month > 0) as months
    from forecast
    inner join calendar on forecast.month = calendar.month
    group by
        forecast.scenario, forecast.arm, calendar.fiscal_year, calendar.fiscal_quarter,
        calendar.quarter_start, forecast.evidence, forecast.warnings, forecast.reason
),

-- Here every quarter costs a pass over the draws, so a budget of many arms takes fewer of them.
allowance as (
    select
        least(
            max(settings.monte_carlo_draws),
            greatest(1000, {{ baton.divide('1e6', 'count(quarters.net)') }})
        ) as draws
    from quarters
    cross join settings
),

cases as (
    select drawn.*
    from {{ ref('baton', 'int_roi_drawn_cases') }} as drawn
    inner join allowance on drawn.draw <= allowance.draws
),

drawn_quarters as (
    {{ baton.roi_periods('cases', 'calendar', 'quarter_start') }}
),

drawn_lines as (
    select
        scenario,
        arm,
        quarter_start,
        {% for line, sql in lines.items() %}
            {{ sql }} as {{ line }},
        {% endfor %}
        {{ baton.roi_net('_to_date') }} as cumulative_net
    from drawn_quarters
),

ranges as (
    select
        scenario,
        arm,
        quarter_start,
        {% for line in lines | list + ['cumulative_net'] %}
            {{ baton.roi_percentiles(line) }},
        {% endfor %}
        count(*) as draws
    from drawn_lines
    group by scenario, arm, quarter_start
)

select
    quarters.scenario,
    quarters.arm,
    quarters.fiscal_year,
    quarters.fiscal_quarter,
    quarters.quarter_start,
    cast(quarters.months as bigint) as months,
    quarters.served,
    {% for line in lines %}
        quarters.{{ line }},
        ranges.{{ line }}_p10,
        ranges.{{ line }}_p50,
        ranges.{{ line }}_p90,
    {% endfor %}
    sum(quarters.net) over (
        partition by quarters.scenario, quarters.arm order by quarters.quarter_start
    ) as cumulative_net,
    ranges.cumulative_net_p10,
    ranges.cumulative_net_p50,
    ranges.cumulative_net_p90,
    quarters.hours_freed,
    {{ baton.divide('quarters.hours_freed * 12', 'settings.fte_hours_per_year * quarters.months') }}
        as fte_freed,
    ranges.draws,
    quarters.evidence,
    quarters.warnings,
    quarters.reason
from quarters
cross join settings
left join ranges
    on quarters.scenario = ranges.scenario
        and quarters.arm = ranges.arm
        and quarters.quarter_start = ranges.quarter_start
