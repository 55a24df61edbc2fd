-- One row per piece of clinician work. Its minutes are as logged, else clocked, else standard.
with latest as (
    {{ baton.latest_rows('work') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

standards as (
    select * from {{ ref('baton', 'stg_standard_minutes') }}
),

clocked as (
    select
        latest.*,
        {{ baton.utc_start('latest.started_at', 'latest.ended_at', 'settings.time_zone') }}
            as started_at_utc,
        {{ baton.utc_end('latest.started_at', 'latest.ended_at', 'settings.time_zone') }}
            as ended_at_utc,
        {{ baton.local_time('latest.started_at', 'settings.time_zone') }} as started_at_local,
        {% for column in ['started_at', 'ended_at'] %}
            {{ baton.earlier_utc_time('latest.' ~ column, 'settings.time_zone') }}
            != {{ baton.utc_time('latest.' ~ column, 'settings.time_zone') }}
                as {{ column }}_comes_twice,
        {% endfor %}
        -- A file of bare dates reads as all midnights, which would make all its work after hours.
        bool_or(
            latest.started_at != date_trunc('day', latest.started_at)
            or latest.ended_at != date_trunc('day', latest.ended_at)
        ) over (partition by latest.load_id) as has_clock_times
    from latest
    cross join settings
),

work_log as (
    select
        *,
        case
            when minutes is not null then minutes
            when has_clock_times and ended_at_utc >= started_at_utc
                then {{ baton.divide(baton.seconds_between('started_at_utc', 'ended_at_utc'), 60) }}
        end as logged_minutes
    from clocked
)

select
    work_log.work_key,
    {{ baton.own_encounter_id('work_log') }} as encounter_id,
    work_log.episode_id,
    {{ baton.own_patient_id('work_log') }} as patient_id,
    -- Not a column of raw, where it would change the keys of rows that were loaded without it.
    {{ baton.json_text('work_log.extra', 'user_id') }} as user_id,
    {{ baton.category('work_log.role') }} as role,
    {{ baton.category('work_log.activity') }} as activity,
    work_log.started_at_utc as started_at,
    -- A bare date stands for the whole day, so a call on the day of a discharge comes after it.
    case
        when work_log.has_clock_times then work_log.started_at_utc
        else {{ baton.add_seconds('work_log.started_at_utc', 86399) }}
    end as started_by,
    case when work_log.has_clock_times then work_log.started_at_local end as started_at_local,
    coalesce(work_log.logged_minutes, standards.minutes) as minutes,
    work_log.logged_minutes is null and standards.minutes is not null as is_estimated,
    coalesce(
        work_log.minutes is null
        and work_log.ended_at >= work_log.started_at
        and (work_log.started_at_comes_twice or work_log.ended_at_comes_twice),
        false
    ) as is_length_ambiguous
from work_log
left join standards on {{ baton.spelling('work_log.activity') }} = standards.spelling_key
{{ baton.join_own_ids('work_log') }}
