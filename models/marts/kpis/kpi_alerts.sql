-- One row per thing in production that someone should act on, whether it is open or has ended.
{% set route = ['release', 'sender', 'receiver', 'handoff_type'] %}
{% set days_open = 14 %}

with warehouse as (
    select * from {{ ref('baton', 'stg_warehouse') }}
),

feeds as (
    select * from {{ ref('baton', 'core_feeds') }}
),

statuses as (
    {{ baton.leading_scores() }}
),

-- The statuses of the first screen and the routes, so that an alert never disagrees with a light.
clear_misses as (
    select {{ baton.chart_id('statuses.kpi', 'statuses') }} as chart_id
    from statuses
    cross join {{ ref('baton', 'stg_settings') }} as settings
    where statuses.status = 'red' and statuses.clusters >= settings.min_clusters
    union all
    select {{ baton.chart_id("'baton_loss_rate'", 'routes', route[1:]) }} as chart_id
    from {{ ref('baton', 'kpi_handoff_edges') }} as routes
    where routes.misses_target
),

missed_pickups as (
    select
        handoffs.*,
        'missed_pickup-' || {{ baton.in_letters(baton.pseudonym(
            "'alert' || handoffs.trace_id || ' ' || handoffs.handoff_id", 'warehouse.secret'
        )) }} as alert_key,
        cast(handoffs.handed_off_at as date) as utc_day
    from {{ ref('baton', 'fct_handoffs') }} as handoffs
    cross join warehouse
    where handoffs.setting = 'production'
        and handoffs.handoff_type = 'escalation'
        and handoffs.receiver_kind = 'human'
        and handoffs.pickup = 'missed'
),

found as (
    select
        alert_key,
        kind,
        case when is_of_safety then 'high' else 'medium' end as severity,
        cast(began_on as timestamp) as began_at,
        recovered_in,
        {{ baton.add_days('last_on', days_open) }} as lapses_on,
        summary,
        case
            when is_route then {{ baton.rows_command(
                'fct_handoffs', route, 'status = `lost` and handed_off_at >= `<day>`', 'began_on'
            ) }}
            else {{ baton.rows_command(
                'fct_episode_kpis', ['kpi', 'release'], 'started_on >= `<day>` order by numerator desc',
                'began_on'
            ) }}
        end as command,
        kpi,
        {{ route | join(', ') }}
    from {{ ref('baton', 'int_chart_alerts') }}
    where passed = 'limit' or chart_id in (select clear_misses.chart_id from clear_misses)
    union all
    select
        alert_key,
        'missed_pickup' as kind,
        'high' as severity,
        date_trunc('hour', handed_off_at) as began_at,
        null as recovered_in,
        {{ baton.add_days('utc_day', days_open) }} as lapses_on,
        'In ' || release || ', a person was called ' || {{ baton.route_in_words('missed_pickups') }}
        || ', and nobody picked up in time.' as summary,
        {{ baton.rows_command(
            'fct_handoffs', route,
            'pickup = `missed` and date(handed_off_at) = `<day>`', 'utc_day'
        ) }} as command,
        null as kpi,
        {{ route | join(', ') }}
    from missed_pickups
),

stoppages as (
    {{ baton.stoppages(
        ref('baton', 'stg_builds'), ref('baton', 'stg_incidents'), ref('baton', 'core_feeds'),
        baton.utc_now()
    ) }}
),

alerts as (
    select
        found.alert_key,
        found.kind,
        found.severity,
        found.began_at,
        -- By the traces' own dates, so that nothing is taken for cured because they stopped.
        cast(
            coalesce(
                found.recovered_in,
                case when found.lapses_on <= feeds.last_on then found.lapses_on end
            ) as timestamp
        ) as ended_at,
        found.summary,
        found.command,
        found.kpi,
        found.release,
        found.sender,
        found.receiver,
        found.handoff_type
    from found
    left join feeds on feeds.input = 'traces'
    union all
    select
        alert_key,
        kind,
        severity,
        began_at,
        ended_at,
        summary,
        command,
        null as kpi,
        null as release,
        null as sender,
        null as receiver,
        null as handoff_type
    from stoppages
)

select
    *,
    ended_at is null as is_open
from alerts
