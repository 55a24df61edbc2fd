-- One row per KPI, release, setting and week in which it was measured, on a control chart.
-- The first four such weeks fix the limits, so that a slow drift cannot carry them along.
{% set keys = ['kpi', 'release', 'setting'] %}

with episode_kpis as (
    select
        *,
        {{ baton.start_of('week', 'started_on') }} as week_start
    from {{ ref('baton', 'fct_episode_kpis') }}
),

entries as (
    select * from {{ ref('baton', 'kpi_catalog') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

estimates as (
    {{ baton.kpi_estimates('episode_kpis', keys + ['week_start']) }}
),

weeks as (
    select
        *,
        denominator + in_doubt as trials,
        row_number() over (partition by kpi, release, setting order by week_start) <= 4
            as is_reference
    from estimates
),

reference_rows as (
    select episode_kpis.*
    from episode_kpis
    inner join weeks on {{ baton.same_keys('episode_kpis', 'weeks', keys + ['week_start']) }}
    where weeks.is_reference
),

reference_estimates as (
    {{ baton.kpi_estimates('reference_rows', keys) }}
),

centres as (
    select
        *,
        coalesce(numerator, 0) as yes,
        denominator + in_doubt as trials
    from reference_estimates
),

spreads as (
    select
        weeks.*,
        entries.title,
        entries.unit,
        entries.statistic,
        entries.good_direction,
        centres.value as centre,
        {{ baton.lowest('centres') }} as lowest_centre,
        {{ baton.highest('centres') }} as highest_centre,
        {{ baton.lowest('weeks') }} - {{ baton.highest('centres') }} as lowest_drift,
        {{ baton.highest('weeks') }} - {{ baton.lowest('centres') }} as highest_drift,
        least(weeks.clusters, centres.clusters) >= settings.min_clusters as has_enough,
        -- A rate varies at least as independent trials do, also if it never occurred at first.
        greatest(
            coalesce(centres.variance, 0),
            case
                when entries.statistic = 'rate'
                    then {{ baton.divide(
                        '(centres.yes + centres.in_doubt + 1) * (centres.trials - centres.yes + 1)',
                        'pow(centres.trials + 2, 2) * centres.trials'
                    ) }}
                else 0
            end
        )
        -- The centre's own error, and the week's, which grows as the week shrinks.
        * (1 + {{ baton.divide('centres.trials', 'weeks.trials') }}) as chart_variance
    from weeks
    inner join centres on {{ baton.same_keys('weeks', 'centres', keys) }}
    inner join entries on weeks.kpi = entries.kpi
    cross join settings
),

charted as (
    select
        *,
        case
            when has_enough and not is_reference and chart_variance > 0
                then 3 * sqrt(chart_variance)
        end as width,
        {{ baton.sure_change('lowest_drift', 'highest_drift') }} as drift
    from spreads
)

select
    kpi,
    release,
    setting,
    week_start,
    numerator,
    denominator,
    value,
    ci_low,
    ci_high,
    clusters,
    centre,
    case
        when statistic = 'rate' and lowest_centre - width < 0 then 0 else lowest_centre - width
    end as lower_limit,
    case
        when statistic = 'rate' and highest_centre + width > 1 then 1 else highest_centre + width
    end as upper_limit,
    case
        when abs(drift) > width then {{ baton.change_in_words('drift', 'good_direction') }}
    end as alert,
    title,
    unit,
    case
        when is_reference then 'one of the first four weeks, which set the limits'
        when not has_enough then 'needs more episodes in this week or the first four for limits'
        when width is null then 'needs results that vary in the first four weeks for limits'
        when abs(drift) <= width and abs(value - centre) > width
            then 'an alert needs ' || {{ baton.doubt_cure() }}
        else {{ baton.no_interval_reason(statistic='statistic') }}
    end as reason,
    in_doubt,
    leads_with_range
from charted
