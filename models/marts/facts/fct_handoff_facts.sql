-- One row per hand-off and fact or item that it had to carry. `baton explain` shows the values.
with facts as (
    select * from {{ ref('baton', 'core_handoff_facts') }}
),

handoffs as (
    select
        trace_id,
        handoff_id,
        {{ baton.masked_id('trace_id') }} as public_trace_id,
        {{ baton.masked_id('handoff_id') }} as public_handoff_id,
        {{ baton.masked('sender') }} as sender,
        {{ baton.masked('receiver') }} as receiver
    from {{ ref('baton', 'core_handoff_verdicts') }}
),

episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
)

select
    handoffs.public_handoff_id as handoff_id,
    handoffs.public_trace_id as trace_id,
    episodes.public_episode_id as episode_id,
    episodes.release,
    episodes.setting,
    handoffs.sender,
    handoffs.receiver,
    {{ baton.masked('facts.item') }} as item,
    -- Any other name is free text, and could identify someone.
    case when facts.is_listed then facts.name end as name,
    case when facts.name is null then 'must_mention' else 'must_carry' end as required_by,
    facts.fate,
    facts.is_stale,
    facts.is_certain,
    facts.read_by,
    facts.fact_source
from facts
inner join handoffs on facts.trace_id = handoffs.trace_id and facts.handoff_id = handoffs.handoff_id
inner join episodes on facts.episode_id = episodes.episode_id
