-- One row per feed that is busy enough for a silence to mean something, with its longest one.
{{ config(materialized='view') }}

with feed_days as (
    select
        input,
        dated_on,
        records,
        lag(dated_on) over (partition by input order by dated_on) as previous_on
    from {{ ref('baton', 'int_feed_days') }}
    where input in ('traces', 'encounters', 'work')
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

feeds as (
    select
        input,
        max(dated_on) as last_on,
        max({{ baton.days_between('previous_on', 'dated_on') }}) - 1 as longest_gap
    from feed_days
    group by input
    having sum(records) >= greatest(30, {{ baton.days_between('min(dated_on)', 'max(dated_on)') }})
),

lagging as (
    select
        *,
        {{ baton.days_between('last_on', 'max(last_on) over ()') }} as days_behind
    from feeds
)

select
    lagging.input,
    -- Encounters run on for one window after a programme ends, to see its readmissions.
    greatest(
        coalesce(lagging.longest_gap, 0),
        lagging.days_behind - settings.readmission_window_days
    ) as silent_days
from lagging
cross join settings
