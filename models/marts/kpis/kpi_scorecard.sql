-- One row per catalog KPI, release and setting. With no traces, one row per KPI.
with episode_kpis as (
    select * from {{ ref('baton', 'fct_episode_kpis') }}
),

entries as (
    select * from {{ ref('baton', 'kpi_catalog') }}
),

releases as (
    select * from {{ ref('baton', 'int_releases') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

estimates as (
    {{ baton.kpi_estimates('episode_kpis', ['kpi', 'release', 'setting']) }}
),

coverages as (
    select
        kpi,
        release,
        setting,
        {{ baton.divide('sum(measured)', 'sum(eligible)') }} as coverage
    from episode_kpis
    group by kpi, release, setting
),

scored as (
    select
        entries.kpi,
        releases.release,
        releases.setting,
        estimates.numerator,
        coalesce(estimates.denominator, 0) as denominator,
        coalesce(estimates.in_doubt, 0) as in_doubt,
        coalesce(estimates.leads_with_range, false) as leads_with_range,
        estimates.value,
        estimates.ci_low,
        estimates.ci_high,
        estimates.variance,
        coalesce(estimates.clusters, 0) as clusters,
        coverages.coverage,
        entries.title,
        entries.lens,
        entries.layer,
        entries.unit,
        entries.good_direction,
        entries.target,
        case
            when releases.release is null then 'needs traces'
            when estimates.kpi is null then 'needs ' || entries.needs
            else {{ baton.no_interval_reason('estimates', 'entries.statistic') }}
        end as reason
    from entries
    left join releases on true
    left join estimates
        on entries.kpi = estimates.kpi
            and releases.release = estimates.release
            and releases.setting = estimates.setting
    left join coverages
        on entries.kpi = coverages.kpi
            and releases.release = coverages.release
            and releases.setting = coverages.setting
),

-- How far each end of the interval is on the good side of the target.
judged as (
    select
        scored.*,
        settings.min_coverage,
        case scored.good_direction
            when 'up' then scored.ci_low - scored.target
            when 'down' then scored.target - scored.ci_high
        end as worst_lead,
        case scored.good_direction
            when 'up' then scored.ci_high - scored.target
            when 'down' then scored.target - scored.ci_low
        end as best_lead
    from scored
    cross join settings
)

select
    kpi,
    release,
    setting,
    numerator,
    denominator,
    value,
    ci_low,
    ci_high,
    variance,
    clusters,
    coverage,
    target,
    case
        when value is null or target is null then null
        when unit = 'share' and target not between 0 and 1 then 'amber'
        when best_lead < 0 then 'red'
        when worst_lead >= 0 and coverage >= min_coverage then 'green'
        else 'amber'
    end as status,
    case
        when value is null or target is null then null
        when unit = 'share' and target not between 0 and 1
            then 'the target of a share must be from 0 to 1, such as 0.1 for 10%'
        when good_direction is null then 'the catalog does not say which way is good'
        when ci_low is null then 'there is no interval'
        when best_lead < 0 then 'the whole interval misses the target'
        when leads_with_range and (worst_lead < 0 or coverage < min_coverage)
            then 'too much is in doubt'
        when coverage < min_coverage then 'too little was measured'
        when worst_lead < 0 then 'the interval includes the target'
        else 'the whole interval meets the target'
    end as status_reason,
    title,
    lens,
    layer,
    unit,
    good_direction,
    reason,
    in_doubt,
    leads_with_range
from judged
