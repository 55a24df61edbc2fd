-- One row per episode and KPI that applies to it.
with sums as (
    select
        episode_id,
        kpi,
        sum(numerator) as numerator,
        sum(denominator) as denominator,
        coalesce(sum(in_doubt), 0) as in_doubt,
        count(case when is_measured then 1 end) as measured,
        count(*) as eligible
    from {{ ref('baton', 'int_kpi_readings') }}
    group by episode_id, kpi
),

episodes as (
    select
        episodes.*,
        {{ baton.local_date('episodes.started_at', 'settings.time_zone') }} as started_on
    from {{ ref('baton', 'core_episodes') }} as episodes
    cross join {{ ref('baton', 'stg_settings') }} as settings
    where {{ baton.is_scored('episodes.noise') }}
)

select
    episodes.public_episode_id as episode_id,
    sums.kpi,
    sums.numerator,
    sums.denominator,
    sums.measured,
    sums.eligible,
    episodes.release,
    episodes.setting,
    episodes.scenario_id,
    episodes.noise,
    episodes.task_template,
    episodes.started_on,
    episodes.cluster_id,
    sums.in_doubt
from sums
inner join episodes on sums.episode_id = episodes.episode_id
