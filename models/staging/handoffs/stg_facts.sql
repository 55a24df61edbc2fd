-- One row per fact as it was loaded, with its times in UTC.
{% set time_zone = '(select max(time_zone) from ' ~ ref('baton', 'stg_settings') ~ ')' %}

with latest as (
    {{ baton.latest_rows('facts', time_zone=time_zone) }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
)

select
    latest.episode_id,
    {{ baton.own_encounter_id('latest') }} as encounter_id,
    {{ baton.own_patient_id('latest') }} as patient_id,
    {{ baton.category('latest.item') }} as item,
    latest.name,
    nullif(trim(latest.value), '') as value,
    {{ baton.utc_time('latest.known_at', 'settings.time_zone') }} as known_at,
    {{ baton.utc_time('latest.ended_at', 'settings.time_zone') }} as ended_at,
    coalesce(latest.is_standing, false) as is_standing,
    latest.load_order,
    latest.line
from latest
cross join settings
{{ baton.join_own_ids('latest') }}
