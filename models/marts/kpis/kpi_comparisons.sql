-- One row per KPI, release, setting and baseline: the release before it, and the baseline release.
with releases as (
    select * from {{ ref('baton', 'int_releases') }}
),

entries as (
    select * from {{ ref('baton', 'kpi_catalog') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

baselines as (
    select
        setting,
        release,
        previous_release as baseline
    from releases
    union distinct
    select
        setting,
        release,
        baseline_release as baseline
    from releases
),

pairs as (
    select
        baselines.*,
        entries.kpi
    from baselines
    cross join entries
    where baselines.baseline != baselines.release
),

differences as (
    {{ baton.release_differences('pairs') }}
),

described as (
    select
        entries.kpi,
        differences.setting,
        differences.baseline,
        differences.release,
        differences.value,
        differences.baseline_value,
        differences.difference,
        differences.lowest_difference,
        differences.highest_difference,
        differences.warning,
        differences.variance,
        differences.clusters,
        differences.is_paired,
        entries.title,
        entries.unit,
        entries.good_direction,
        entries.needs,
        settings.min_clusters,
        coalesce(differences.baseline = releases.previous_release, false) as is_previous,
        differences.baseline = releases.baseline_release as is_baseline_release,
        baseline_runs.release is not null as has_baseline
    from entries
    left join differences on entries.kpi = differences.kpi
    left join releases
        on differences.setting = releases.setting and differences.release = releases.release
    left join releases as baseline_runs
        on differences.setting = baseline_runs.setting
            and differences.baseline = baseline_runs.release
    cross join settings
),

tested as (
    {{ baton.tested_differences('described', ['setting', 'baseline', 'release']) }}
)

select
    kpi,
    setting,
    baseline,
    release,
    difference,
    ci_low,
    ci_high,
    {{ baton.comparison_columns() }},
    value,
    baseline_value,
    clusters,
    is_paired,
    is_previous,
    is_baseline_release,
    title,
    unit,
    case
        when release is null then 'needs traces of two releases in one setting'
        when not has_baseline then 'needs episodes of the baseline_release in this setting'
        when lowest_difference is null then 'needs, in both releases, ' || needs
        else {{ baton.untested_reason() }}
    end as reason,
    leads_with_range,
    warning
from tested
