-- One row per piece of logged work during which the audit log counts time for the same user.
with work_log as (
    select
        work_key,
        user_id,
        started_at,
        {{ baton.add_seconds('started_at', 'minutes * 60') }} as ended_at
    from {{ ref('baton', 'stg_work') }}
    where user_id is not null and started_at_local is not null and minutes > 0
),

-- Joining on the day as well keeps a user's year of work from meeting their year of events.
days as (
    select
        *,
        {{ baton.explode(baton.integers(0, baton.days_between('started_at', 'ended_at'))) }} as day
    from work_log
)

select distinct days.work_key
from days
inner join {{ ref('baton', 'stg_audit_log') }} as events
    on days.user_id = events.user_id
        and {{ baton.add_days('days.started_at', 'days.day') }} = cast(events.occurred_at as date)
        and days.started_at <= events.occurred_at
        and days.ended_at > events.occurred_at
inner join {{ ref('baton', 'stg_settings') }} as settings
    on events.minutes_to_next <= settings.audit_gap_minutes
where coalesce(events.encounter_id, events.patient_id) is not null
