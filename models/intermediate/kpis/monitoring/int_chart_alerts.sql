-- One row per limit that a KPI or a route in production has passed, and per target that it has, in
-- words. kpi_alerts keeps the targets that are clearly missed.
{{ config(materialized='view') }}

with charts as (
    select
        chart_id,
        is_route,
        kpi,
        release,
        sender,
        receiver,
        handoff_type,
        {{ baton.add_days('max(week_start)', 6) }} as last_on
    from {{ ref('baton', 'int_chart_weeks') }}
    where setting = 'production'
    group by chart_id, is_route, kpi, release, sender, receiver, handoff_type
),

entries as (
    select * from {{ ref('baton', 'int_kpi_entries') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

findings as (
    select
        drifts.chart_id,
        'limit' as passed,
        '-' || cast(drifts.raised_in as string)
        || case when drifts.side = 1 then '-up' else '-down' end as spell,
        drifts.began_on,
        drifts.recovered_in,
        case when drifts.side = 1 then 'rose above' else 'fell below' end
        || ' its control limit' as finding,
        -- A share of few cases would give the count away.
        case
            when drifts.smallest_count > settings.small_cell_limit
                then ', from ' || {{ baton.percent('drifts.run_centre') }}
                    || ' to ' || {{ baton.percent('drifts.run_value') }}
        end as as_shares
    from {{ ref('baton', 'int_drifts') }} as drifts
    cross join settings
    union all
    select
        chart_id,
        'target' as passed,
        '' as spell,
        began_on,
        null as recovered_in,
        'misses its target' as finding,
        case when target between 0 and 1 then ' of ' || {{ baton.percent('target') }} end
            as as_shares
    from {{ ref('baton', 'int_chart_targets') }}
),

named as (
    select
        charts.*,
        findings.began_on,
        findings.recovered_in,
        findings.spell,
        findings.passed,
        case when charts.is_route then 'route_' else 'kpi_' end || findings.passed as kind,
        charts.kpi in (
            'baton_loss_rate', 'invented_fact_rate', 'missed_escalation_rate', 'pickup_rate',
            'safety_rate'
        ) as is_of_safety,
        'In ' || charts.release || ', "' || coalesce(entries.title, entries.kpi) || '" '
        || case when charts.is_route then {{ baton.route_in_words('charts') }} || ' ' else '' end
        || findings.finding
        || coalesce(case when entries.statistic = 'rate' then findings.as_shares end, '')
        || '.' as summary
    from findings
    inner join charts on findings.chart_id = charts.chart_id
    inner join entries on charts.kpi = entries.kpi
)

select
    *,
    kind || '-' || chart_id || spell as alert_key
from named
