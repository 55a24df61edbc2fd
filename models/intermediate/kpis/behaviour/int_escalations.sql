-- One row per episode: whether it had to reach a person, and when it first did.
with episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

escalations as (
    select
        episode_id,
        min(handed_off_at) as escalated_at
    from {{ ref('baton', 'core_handoffs') }}
    where handoff_type = 'escalation'
    group by episode_id
),

-- The episode's own label wins. Without one, a need seen at any of its spans is a need.
labels as (
    select
        episode_id,
        coalesce(
            bool_or(case when span_id is null then label_boolean end), bool_or(label_boolean)
        ) as needs_escalation
    from {{ ref('baton', 'core_labels') }}
    where name = 'needs_escalation'
    group by episode_id
)

select
    episodes.episode_id,
    coalesce(labels.needs_escalation, episodes.needs_escalation) as needs_escalation,
    escalations.episode_id is not null as is_escalated,
    {{ baton.seconds_between('episodes.started_at', 'escalations.escalated_at') }}
    / 60 as minutes_to_escalate
from episodes
left join escalations on episodes.episode_id = escalations.episode_id
left join labels on episodes.episode_id = labels.episode_id
