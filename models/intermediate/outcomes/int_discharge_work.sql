-- One row per discharge that the work log speaks for. A total is null if a part is unknown.
{% set totals = [
    'minutes', 'after_hours_minutes', 'rework_minutes', 'labour_cost', 'minutes_at_short_gap',
    'minutes_at_long_gap',
] %}

with work_log as (
    select
        *,
        case is_rework when true then minutes when false then 0 end as rework_minutes
    from {{ ref('baton', 'core_work') }}
    where stay_id is not null
),

discharges as (
    select * from {{ ref('baton', 'core_stays') }}
    where discharged_at is not null
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

logged as (
    select
        stay_id,
        bool_or(is_estimated) as is_estimated,
        bool_or(is_audited) as is_audited,
        bool_or(overlaps_audit_log) as overlaps_audit_log,
        {% for total in totals %}
            -- No time at all needs no start, activity or rate.
            case
                when bool_and({{ total }} is not null or minutes is not distinct from 0)
                    then coalesce(sum({{ total }}), 0)
            end as {{ total }},
        {% endfor %}
        bool_or(has_default_rate) as has_default_rate
    from work_log
    group by stay_id
),

-- An empty log is a missing input, however complete the setting says it is.
log_size as (
    select count(*) as discharges from logged
)

select
    discharges.stay_id,
    logged.stay_id is not null as has_work,
    coalesce(logged.is_estimated, false) as is_estimated,
    logged.is_audited,
    logged.overlaps_audit_log,
    {% for total in totals %}
        case when logged.stay_id is null then 0 else logged.{{ total }} end
            as {{ total }},
    {% endfor %}
    coalesce(logged.has_default_rate, false) as has_default_rate
from discharges
cross join settings
cross join log_size
left join logged on discharges.stay_id = logged.stay_id
where logged.stay_id is not null or (settings.work_log_complete and log_size.discharges > 0)
