-- One row per control chart and week with data. Each KPI has a chart for each release and
-- setting, and so has the baton loss of each route in production.
{% set route = ['sender', 'receiver', 'handoff_type'] %}
{% set figures = [
    'week_start', 'numerator', 'denominator', 'in_doubt', 'clusters', 'value', 'variance',
    'ci_low', 'ci_high', 'leads_with_range'
] %}

with episodes as (
    select
        episodes.episode_id,
        episodes.release,
        episodes.setting,
        episodes.cluster_id,
        {{ baton.start_of('week', baton.local_date('episodes.started_at', 'settings.time_zone')) }}
            as week_start
    from {{ ref('baton', 'core_episodes') }} as episodes
    cross join {{ ref('baton', 'stg_settings') }} as settings
    where {{ baton.is_scored('episodes.noise') }}
),

entries as (
    select * from {{ ref('baton', 'int_kpi_entries') }}
),

readings as (
    select
        episodes.*,
        readings.kpi,
        readings.numerator,
        readings.denominator,
        readings.in_doubt
    from {{ ref('baton', 'int_kpi_readings') }} as readings
    inner join episodes on readings.episode_id = episodes.episode_id
),

route_handoffs as (
    select
        episodes.*,
        'baton_loss_rate' as kpi,
        handoffs.sender,
        handoffs.receiver,
        handoffs.handoff_type,
        case when handoffs.status = 'lost' then 1 else 0 end as numerator,
        case when handoffs.status != 'unassessed' then 1 else 0 end as denominator,
        case when handoffs.status = 'unassessed' and handoffs.is_in_doubt then 1 else 0 end
            as in_doubt
    from {{ ref('baton', 'core_handoff_verdicts') }} as handoffs
    inner join episodes on handoffs.episode_id = episodes.episode_id
    where episodes.setting = 'production'
),

kpi_weeks as (
    {{ baton.clustered_estimates(
        'readings', ['kpi', 'release', 'setting', 'week_start'], in_doubt='in_doubt',
        is_rate="kpi in (select entries.kpi from entries where entries.statistic = 'rate')"
    ) }}
),

route_weeks as (
    {{ baton.clustered_estimates(
        'route_handoffs', ['kpi', 'release', 'setting', 'week_start'] + route, in_doubt='in_doubt'
    ) }}
),

weeks as (
    select
        kpi,
        release,
        setting,
        false as is_route,
        {% for name in route %}
            cast(null as string) as {{ name }},
        {% endfor %}
        {{ figures | join(', ') }}
    from kpi_weeks
    union all
    select
        kpi,
        release,
        setting,
        true as is_route,
        {% for name in route %}
            {{ baton.masked(name) }} as {{ name }},
        {% endfor %}
        {{ figures | join(', ') }}
    from route_weeks
)

select
    weeks.*,
    {{ baton.chart_id('weeks.kpi', 'weeks', route) }} as chart_id,
    entries.statistic,
    entries.good_direction
from weeks
inner join entries on weeks.kpi = entries.kpi
