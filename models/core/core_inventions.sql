-- One row per hand-off and fact that its note asserts and nothing earlier in its episode gives. A
-- hand-off with no such fact has one row, with no name.
{{ baton.incremental('episode_id') }}

with handoffs as (
    select * from {{ baton.changed(ref('baton', 'int_unquoted_facts')) }}
    where name is null
),

inventions as (
    select * from {{ baton.changed(ref('baton', 'int_stated_facts')) }}
)

select
    handoffs.episode_id,
    handoffs.trace_id,
    handoffs.handoff_id,
    inventions.item,
    inventions.name,
    inventions.value,
    case
        when coalesce(handoffs.gap, inventions.doubt) is null then inventions.name is not null
    end as is_invented,
    coalesce(handoffs.gap, inventions.doubt) as reason
from handoffs
left join inventions
    on handoffs.trace_id = inventions.trace_id and handoffs.handoff_id = inventions.handoff_id
