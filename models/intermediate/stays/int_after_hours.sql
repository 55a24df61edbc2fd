-- One row per piece of work with a clock time and a length: its minutes outside working hours.
-- Times are minutes since the Monday that began the work's week, so no length needs a loop.
{% set week = 7 * 1440 %}

with work_log as (
    select
        work_key,
        minutes,
        {{ baton.divide(
            baton.seconds_between(
                "cast(" ~ baton.start_of('week', 'started_at_local') ~ " as timestamp)",
                'started_at_local'
            ), 60
        ) }} as starts
    from {{ ref('baton', 'stg_work') }}
    where started_at_local is not null and minutes is not null
),

hours as (
    select
        {% for edge in ['start', 'end'] %}
            60 * cast(split_part(workday_{{ edge }}, ':', 1) as bigint)
            + cast(split_part(workday_{{ edge }}, ':', 2) as bigint)
                as day_{{ edge }},
        {% endfor %}
        working_days
    from {{ ref('baton', 'stg_settings') }}
),

shifts as (
    select
        (days.place - 1) * 1440 + hours.day_start as opens,
        -- A day that ends no later than it starts runs past midnight.
        hours.day_end - hours.day_start
        + case when hours.day_end <= hours.day_start then 1440 else 0 end as lasts
    from hours
    {{ baton.join_elements(baton.regex_split("'mon tue wed thu fri sat sun'", ' '), 'days') }}
    where contains(lower(hours.working_days), days.element)
),

since_opening as (
    select
        work_log.work_key,
        work_log.minutes,
        shifts.lasts,
        work_log.starts - shifts.opens as at_start,
        work_log.starts + work_log.minutes - shifts.opens as at_end
    from work_log
    cross join shifts
),

-- How much of this weekly shift has gone by at each end of the work.
gone_by as (
    select
        work_key,
        {% for edge in ['start', 'end'] %}
            {% set weeks = 'floor(' ~ baton.divide('at_' ~ edge, week) ~ ')' %}
            {{ weeks }} * lasts + least(at_{{ edge }} - {{ weeks }} * {{ week }}, lasts)
                as by_{{ edge }},
        {% endfor %}
        minutes
    from since_opening
)

select
    work_key,
    -- Rounding removes the dust that subtraction leaves on work wholly inside a shift.
    abs(round(minutes - sum(by_end - by_start), 6)) as after_hours_minutes
from gone_by
group by work_key, minutes
