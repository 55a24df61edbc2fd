-- One row per feed that has come on two days or more, with when it would count as silent.
with loads as (
    select * from {{ ref('baton', 'stg_loads') }}
),

checks as (
    select * from {{ ref('baton', 'setting_quality_checks') }}
),

warehouse as (
    select bool_or(is_synthetic) as is_synthetic from loads
),

-- One row dated in the future must not hide a silence until then.
feed_days as (
    select
        input,
        dated_on,
        records,
        lag(dated_on) over (partition by input order by dated_on) as previous_on,
        max(dated_on) over (partition by input) as last_on
    from {{ ref('baton', 'int_feed_days') }}
    where input in ('traces', 'encounters', 'work')
        and dated_on <= (select {{ baton.add_days('max(loads.loaded_at)', 1) }} from loads)
),

feeds as (
    select
        input,
        last_on,
        {{ baton.days_between('min(dated_on)', 'last_on') }} as days,
        sum(records) as records,
        max({{ baton.days_between('previous_on', 'dated_on') }}) as longest_step
    from feed_days
    where {{ baton.days_between('dated_on', 'last_on') }} < 56
    group by input, last_on
    having max(previous_on) is not null
),

-- Traces that are exported once a week are a week old before the next export.
trace_loads as (
    select
        {{ baton.days_between('lag(loaded_at) over (order by loaded_at)', 'loaded_at') }} as step,
        {{ baton.days_between('loaded_at', 'max(loaded_at) over ()') }} as days_ago
    from loads
    where kinds like '%"traces"%'
),

deliveries as (
    select coalesce(max(step), 0) as step from trace_loads
    where days_ago < 56
),

allowed as (
    select
        feeds.input,
        feeds.last_on,
        case
            when checks.at_most is null or warehouse.is_synthetic then null
            when feeds.records < greatest(30, feeds.days)
                then greatest(checks.at_most, 2 * feeds.longest_step)
            -- Hospital extracts are late by nature. Traces are not, once a weekend has been seen.
            when feeds.input = 'traces' and feeds.days >= 7
                then least(checks.at_most, 2 * greatest(feeds.longest_step, deliveries.step))
            else checks.at_most
        end as empty_days
    from feeds
    left join checks on checks.check_name = 'silent_' || feeds.input
    cross join deliveries
    cross join warehouse
)

select
    input,
    last_on,
    case
        when empty_days < 36500
            then cast({{ baton.add_days('last_on', 'ceil(empty_days) + 1') }} as timestamp)
    end as silent_from
from allowed
