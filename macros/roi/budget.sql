{#
    One row per scenario, arm and period: the forecast's lines, each with its range. `dates` are
    columns of the calendar, and the last of them is the period.
#}
{% macro roi_budget(dates) %}
{% set period = dates[-1] %}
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

periods as (
    select
        forecast.scenario,
        forecast.arm,
        {% for column in dates %}
            calendar.{{ column }},
        {% endfor %}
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
        forecast.scenario, forecast.arm, calendar.{{ dates | join(', calendar.') }},
        forecast.evidence, forecast.warnings, forecast.reason
),

-- Here every period costs a pass over the draws, so a budget of many arms takes fewer of them.
allowance as (
    select
        least(
            max(settings.monte_carlo_draws),
            greatest(1000, {{ baton.divide('1e6', 'count(periods.net)') }})
        ) as draws
    from periods
    cross join settings
),

cases as (
    select drawn.*
    from {{ ref('baton', 'int_roi_drawn_cases') }} as drawn
    inner join allowance on drawn.draw <= allowance.draws
),

drawn_periods as (
    {{ baton.roi_periods('cases', 'calendar', period) }}
),

drawn_lines as (
    select
        scenario,
        arm,
        {{ period }},
        {% for line, sql in lines.items() %}
            {{ sql }} as {{ line }},
        {% endfor %}
        {{ baton.roi_net('_to_date') }} as cumulative_net
    from drawn_periods
),

ranges as (
    select
        scenario,
        arm,
        {{ period }},
        {% for line in lines | list + ['cumulative_net'] %}
            {{ baton.roi_percentiles(line) }},
        {% endfor %}
        count(*) as draws
    from drawn_lines
    group by scenario, arm, {{ period }}
)

select
    periods.scenario,
    periods.arm,
    periods.{{ dates | join(', periods.') }},
    cast(periods.months as bigint) as months,
    periods.served,
    {% for line in lines %}
        periods.{{ line }},
        ranges.{{ line }}_p10,
        ranges.{{ line }}_p50,
        ranges.{{ line }}_p90,
    {% endfor %}
    sum(periods.net) over (
        partition by periods.scenario, periods.arm order by periods.{{ period }}
    ) as cumulative_net,
    ranges.cumulative_net_p10,
    ranges.cumulative_net_p50,
    ranges.cumulative_net_p90,
    periods.hours_freed,
    {{ baton.divide('periods.hours_freed * 12', 'settings.fte_hours_per_year * periods.months') }}
        as fte_freed,
    ranges.draws,
    periods.evidence,
    periods.warnings,
    periods.reason
from periods
cross join settings
left join ranges
    on periods.scenario = ranges.scenario
        and periods.arm = ranges.arm
        and periods.{{ period }} = ranges.{{ period }}
{% endmacro %}
