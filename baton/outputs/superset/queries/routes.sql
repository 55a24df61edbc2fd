-- One row per release and route, the worst first.
with routes as (
    select
        routes.*,
        subject,
        row_number() over (
            partition by subject
            order by ci_low desc nulls last, lost desc, sender, receiver, handoff_type
        ) as position,
        count(*) over (partition by subject) as routes
    from {{ schema }}.kpi_handoff_edges as routes
    {{ say.join_release('routes') }}
)

select
    subject as release,
    position,
    position || ' of ' || {{ say.number('routes') }} as rank,
    {{ say.route() }} || coalesce(' (' || handoff_type || ')', '') as route,
    {{ say.rate('baton_loss_rate') }} as lost,
    {{ say.counted('lost', 'assessed') }} as counted,
    concat_ws(
        '; ',
        case
            when misses_target then 'Above target'
            when may_miss_target then 'Doubt could hide a miss'
        end,
        reason
    ) as verdict
from routes
