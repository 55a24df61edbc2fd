-- One row per KPI and episode with tool calls, for failures and loops, and one per failed call.
{{ baton.incremental('episode_id') }}

with calls as (
    select * from {{ baton.changed(ref('baton', 'core_tool_calls')) }}
),

errors as (
    select * from {{ baton.changed(ref('baton', 'int_errors')) }}
    where step = 'tool'
),

-- Within one trace: the same look-up on three different days is no loop.
repeats as (
    select
        episode_id,
        count(*) as calls,
        count(case when is_error then 1 end) as failed_calls,
        case
            when count(*) < 3 then false
            when arguments is not null then true
        end as is_loop
    from calls
    group by episode_id, trace_id, tool_name, arguments
),

episodes as (
    select
        episode_id,
        sum(calls) as calls,
        sum(failed_calls) as failed_calls,
        case
            when bool_or(is_loop) then true
            when count(is_loop) = count(*) then false
        end as has_loop
    from repeats
    group by episode_id
)

{{ baton.kpi_rows('episodes', {
    'tool_error_rate': ['failed_calls', 'calls'],
    'loop_rate': ['has_loop', '1'],
}) }}
union all
{{ baton.kpi_rows('errors', {'tool_recovery_rate': ['is_recovered', '1']}) }}
