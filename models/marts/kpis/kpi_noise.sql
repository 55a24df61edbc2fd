-- One row per KPI, release and kind of noise: the KPI under that noise minus the KPI with none,
-- over the simulated scenarios that were run both ways.
with scenario_sums as (
    select
        kpi,
        release,
        noise,
        scenario_id,
        sum(numerator) as numerator,
        sum(denominator) as denominator,
        sum(in_doubt) as in_doubt
    from {{ ref('baton', 'fct_episode_kpis') }}
    where setting = 'simulation'
    group by kpi, release, noise, scenario_id
),

entries as (
    select * from {{ ref('baton', 'kpi_catalog') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

noises as (
    select distinct
        release,
        noise
    from scenario_sums
    where noise != 'none'
),

scenario_pairs as (
    select
        noisy.*,
        clean.numerator as baseline_numerator,
        clean.denominator as baseline_denominator,
        clean.in_doubt as baseline_in_doubt
    from scenario_sums as noisy
    inner join scenario_sums as clean
        on noisy.kpi = clean.kpi
            and noisy.release = clean.release
            and noisy.scenario_id = clean.scenario_id
    where noisy.noise != 'none' and clean.noise = 'none'
),

differences as (
    {{ baton.paired_differences('scenario_pairs', ['kpi', 'release', 'noise']) }}
),

described as (
    select
        entries.*,
        noises.release,
        noises.noise,
        differences.value,
        differences.baseline_value,
        differences.difference,
        differences.lowest_difference,
        differences.highest_difference,
        differences.variance,
        coalesce(differences.clusters, 0) as clusters,
        settings.min_clusters
    from entries
    cross join settings
    left join noises on true
    left join differences
        on entries.kpi = differences.kpi
            and noises.release = differences.release
            and noises.noise = differences.noise
),

tested as (
    {{ baton.tested_differences('described', ['release', 'noise']) }}
),

weighed as (
    select
        *,
        case when good_direction = 'up' then -difference else difference end as worsening,
        case
            when difference is null then null
            when is_significant
                and {{ baton.change_in_words('difference', 'good_direction') }} = 'worse'
                then 'clear'
            when good_direction = 'up' and ci_high < 0 then 'possible'
            when good_direction = 'down' and ci_low > 0 then 'possible'
            else 'not_shown'
        end as harm,
        difference is not null
        and kpi in ('task_success_rate', 'baton_loss_rate', 'missed_escalation_rate') as is_ranked
    from tested
),

ranked as (
    select
        *,
        row_number() over (
            partition by release, is_ranked
            order by harm = 'clear' desc, harm = 'possible' desc, worsening desc, kpi asc, noise asc
        ) as place
    from weighed
)

select
    kpi,
    release,
    noise,
    difference,
    ci_low,
    ci_high,
    {{ baton.comparison_columns() }},
    value,
    baseline_value as clean_value,
    clusters as scenarios,
    title,
    unit,
    case
        when noise is null then 'needs simulated episodes with a noise other than none'
        when lowest_difference is null then 'needs runs with and without this noise, and ' || needs
        else {{ baton.untested_reason() }}
    end as reason,
    harm,
    case when is_ranked then cast(place as bigint) end as harm_rank,
    leads_with_range
from ranked
