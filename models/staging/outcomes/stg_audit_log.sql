-- One row per event of the audit log, with the minutes until its user's next event.
{% set time_zone = '(select max(time_zone) from ' ~ ref('baton', 'stg_settings') ~ ')' %}

with latest as (
    {{ baton.latest_rows('audit_log', time_zone=time_zone) }}
),

events as (
    select
        latest.user_id,
        {{ baton.own_encounter_id('latest') }} as encounter_id,
        {{ baton.own_patient_id('latest') }} as patient_id,
        latest.role,
        latest.activity,
        {{ baton.utc_time('latest.occurred_at', 'settings.time_zone') }} as occurred_at,
        {{ baton.local_time('latest.occurred_at', 'settings.time_zone') }} as occurred_at_local
    from latest
    cross join {{ ref('baton', 'stg_settings') }} as settings
    {{ baton.join_own_ids('latest') }}
)

select
    *,
    -- Of events at one instant, the last takes the time. Their order must not depend on the engine.
    {{ baton.seconds_between('occurred_at', 'lead(occurred_at) over (
        partition by user_id
        order by occurred_at, encounter_id nulls first, patient_id nulls first, activity nulls first
    )') }} / 60e0 as minutes_to_next
from events
