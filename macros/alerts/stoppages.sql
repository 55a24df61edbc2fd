{#
    The alerts that must be raised although no build succeeds. A whole SELECT.

    kpi_alerts calls this, and so does baton/warehouse/stoppages.py between builds, without dbt.
    It may therefore use no other macro.
#}
{% macro stoppages(builds, incidents, feeds, now) %}
    with counted_builds as (
        select
            *,
            count(case when status = 'good' then 1 end) over (
                order by started_at rows between current row and unbounded following
            ) as good_from_here
        from {{ builds }} as builds
    )

    -- Failures with no good build between them are one alert, which the next good build ends.
    select
        'failed_build-' || substr(min_by(build_id, case when status = 'failed' then started_at end), 1, 8)
            as alert_key,
        'failed_build' as kind,
        'high' as severity,
        min(case when status = 'failed' then started_at end) as began_at,
        max(case when status = 'good' then started_at end) as ended_at,
        'The build failed, so no figure or other alert is being brought up to date.' as summary,
        'baton build' as command
    from counted_builds
    group by good_from_here
    having count(case when status = 'failed' then 1 end) > 0

    union all

    select
        kind || '-' || incident_id as alert_key,
        kind,
        'medium' as severity,
        began_at,
        ended_at,
        case kind
            when 'refused_file' then 'A file in the watched folder was refused, and is in no figure.'
            else 'The marts could not be published, so dashboards are out of date.'
        end as summary,
        'baton query --live "select subject, cause from raw.incidents where ended_at is null"'
            || ' --format csv' as command
    from {{ incidents }} as incidents

    union all

    select
        'silent_feed-' || input || '-' || cast(last_on as string) as alert_key,
        'silent_feed' as kind,
        case when input = 'traces' then 'high' else 'medium' end as severity,
        silent_from as began_at,
        cast(null as timestamp) as ended_at,
        'The feed of ' || input || ' is silent: it has nothing dated after '
            || cast(last_on as string) || '.' as summary,
        'baton loads' as command
    from {{ feeds }} as feeds
    where silent_from <= {{ now }}
{% endmacro %}
