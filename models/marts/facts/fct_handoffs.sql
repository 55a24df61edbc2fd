-- One row per hand-off.
with handoffs as (
    select * from {{ ref('baton', 'core_handoff_verdicts') }}
),

episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

links as (
    select * from {{ ref('baton', 'fct_episodes') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
)

select
    {{ baton.masked_id('handoffs.handoff_id') }} as handoff_id,
    episodes.public_episode_id as episode_id,
    {{ baton.masked('handoffs.receiver') }} as receiver,
    {{ baton.masked('handoffs.handoff_type') }} as handoff_type,
    handoffs.status,
    handoffs.decided_by,
    handoffs.pickup,
    handoffs.facts_required,
    handoffs.facts_omitted,
    handoffs.facts_altered,
    {{ baton.masked_id('handoffs.trace_id') }} as trace_id,
    episodes.release,
    episodes.setting,
    handoffs.handed_off_at,
    {{ baton.masked('handoffs.sender') }} as sender,
    handoffs.receiver_kind,
    handoffs.is_receiver_inferred,
    handoffs.detected_by,
    handoffs.has_content,
    handoffs.is_transcript,
    handoffs.rule_status,
    handoffs.pickup_minutes,
    handoffs.facts_in_doubt,
    handoffs.is_in_doubt,
    handoffs.is_prose,
    links.discharge_key,
    {{ baton.local_date('handoffs.handed_off_at', 'settings.time_zone') }} as handed_off_on
from handoffs
cross join settings
inner join episodes on handoffs.episode_id = episodes.episode_id
inner join links on episodes.public_episode_id = links.episode_id
