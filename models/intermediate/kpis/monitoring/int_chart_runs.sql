-- One row per chart and run of one to four weeks, beside all the chart's weeks before the run.
{{ config(materialized='view') }}
{% set sums = ['yes', 'in_doubt', 'trials', 'clusters', 'sum_yy', 'sum_yn', 'sum_nn'] %}

with weeks as (
    select
        *,
        coalesce(numerator, 0) as yes,
        denominator + in_doubt as trials,
        count(*) over (partition by setting, week_start) as charts,
        count(case when not is_route then 1 end) over (partition by setting, week_start, kpi)
            as releases
    from {{ ref('baton', 'int_chart_weeks') }}
),

-- Sums over clusters of y and n, which add up across weeks as a variance does not.
moments as (
    select
        *,
        (coalesce(variance, 0) * trials * trials * (clusters - 1) + yes * yes) / clusters as sum_yy,
        yes * trials / clusters as sum_yn,
        trials * trials / clusters as sum_nn
    from weeks
),

running as (
    select
        *,
        {% for name in sums %}
            sum({{ name }}) over so_far as {{ name }}_so_far,
        {% endfor %}
        row_number() over (partition by chart_id order by week_start) as week_number
    from moments
    window so_far as (partition by chart_id order by week_start rows unbounded preceding)
)

select
    last_week.chart_id,
    last_week.week_start,
    first_week.week_start as run_start,
    lengths.run_weeks,
    first_week.week_number - 1 as earlier_weeks,
    {% for name in sums %}
        first_week.{{ name }}_so_far - first_week.{{ name }} as earlier_{{ name }},
        last_week.{{ name }}_so_far - first_week.{{ name }}_so_far + first_week.{{ name }}
            as run_{{ name }},
    {% endfor %}
    last_week.charts,
    last_week.releases,
    last_week.kpi = 'baton_loss_rate' and not last_week.is_route as is_headline,
    last_week.statistic = 'rate' as is_rate
from running as first_week
cross join (values (1), (2), (3), (4)) as lengths (run_weeks)
inner join running as last_week
    on first_week.chart_id = last_week.chart_id
        and first_week.week_number + lengths.run_weeks - 1 = last_week.week_number
