-- One row per month, KPI, release, setting, task template and noise. Every figure is a sum.
with episode_kpis as (
    select
        *,
        {{ baton.start_of('month', 'started_on') }} as month_start
    from {{ ref('baton', 'fct_episode_kpis') }}
)

select
    month_start,
    kpi,
    release,
    setting,
    task_template,
    noise,
    sum(numerator) as numerator,
    sum(denominator) as denominator,
    cast(sum(measured) as bigint) as measured,
    cast(sum(eligible) as bigint) as eligible,
    sum(in_doubt) as in_doubt
from episode_kpis
group by month_start, kpi, release, setting, task_template, noise
