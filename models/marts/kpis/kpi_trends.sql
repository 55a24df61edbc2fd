-- One row per KPI, release, setting and week in which it was measured, on a control chart.
with weeks as (
    select * from {{ ref('baton', 'int_control_charts') }}
    where not is_route
),

entries as (
    select * from {{ ref('baton', 'kpi_catalog') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
)

select
    weeks.kpi,
    weeks.release,
    weeks.setting,
    weeks.week_start,
    weeks.numerator,
    weeks.denominator,
    weeks.value,
    weeks.ci_low,
    weeks.ci_high,
    weeks.clusters,
    weeks.centre,
    case
        when weeks.statistic = 'rate' and weeks.lower_limit < 0 then 0 else weeks.lower_limit
    end as lower_limit,
    case
        when weeks.statistic = 'rate' and weeks.upper_limit > 1 then 1 else weeks.upper_limit
    end as upper_limit,
    weeks.alert,
    entries.title,
    entries.unit,
    case
        when weeks.earlier_weeks < 4 then 'one of the first four weeks, which have no limits'
        when weeks.upper_limit is null and weeks.clusters < settings.min_clusters
            then 'needs more episodes in this week for limits of its own'
        when weeks.upper_limit is null
            then 'needs more episodes in earlier weeks, or results that vary, for limits'
        when weeks.alert is null and weeks.in_doubt > 0
            and weeks.value not between weeks.lower_limit and weeks.upper_limit
            then 'an alert needs ' || {{ baton.doubt_cure() }}
        else {{ baton.no_interval_reason('weeks', 'weeks.statistic') }}
    end as reason,
    weeks.in_doubt,
    weeks.leads_with_range,
    weeks.alert_since
from weeks
inner join entries on weeks.kpi = entries.kpi
cross join settings
