-- One row per piece of work with a clock time and a length: its minutes outside working hours.
with work_log as (
    select
        work_key,
        minutes,
        {{ baton.minute_of_week('started_at_local') }} as starts
    from {{ ref('baton', 'stg_work') }}
    where started_at_local is not null and minutes is not null
),

working_week as (
    {{ baton.working_week() }}
)

select
    work_log.work_key,
    {{ baton.after_hours_minutes('work_log.starts', 'work_log.minutes') }} as after_hours_minutes
from work_log
cross join working_week
