-- One row per transfer or escalation and KPI that needs no facts: wait, repeated work, ping-pong.
with repeated_work as (
    select * from {{ ref('baton', 'int_repeated_work') }}
),

handoffs as (
    select
        *,
        coalesce(
            lag(sender) over in_order = receiver and lag(receiver) over in_order = sender, false
        ) as goes_back
    from {{ ref('baton', 'core_handoff_verdicts') }}
    where handoff_type != 'delegation'
    window in_order as (partition by episode_id order by handed_off_at, trace_id, handoff_id)
)

select
    episode_id,
    'minutes_to_pickup' as kpi,
    pickup_minutes as numerator,
    1 as denominator
from handoffs
where pickup = 'picked_up'
union all
select
    handoffs.episode_id,
    'repeated_work_rate' as kpi,
    case
        when repeated_work.handoff_id is null then 0
        else cast(repeated_work.has_repeat as int)
    end as numerator,
    1 as denominator
from handoffs
left join repeated_work
    on handoffs.trace_id = repeated_work.trace_id and handoffs.handoff_id = repeated_work.handoff_id
where handoffs.is_receiver_traced
union all
select
    episode_id,
    'ping_pong_rate' as kpi,
    case when sender is not null and receiver is not null then cast(goes_back as int) end
        as numerator,
    1 as denominator
from handoffs
where handoff_type = 'transfer' and receiver_kind = 'agent'
