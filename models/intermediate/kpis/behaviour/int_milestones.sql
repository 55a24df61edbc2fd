-- One row per episode and milestone expected of it, with the agent that reached it first.
{{ baton.incremental('episode_id') }}

with episodes as (
    select
        episode_id,
        {{ baton.explode(baton.json_items('milestones')) }} as milestone
    from {{ baton.changed(ref('baton', 'core_episodes')) }}
),

spans as (
    select * from {{ baton.changed(ref('baton', 'core_spans')) }}
),

expected as (
    select distinct
        episode_id,
        {{ baton.category('milestone') }} as milestone
    from episodes
),

-- A span can reach two: the one that it names and, as a tool call that worked, its tool's.
reached as (
    select
        episode_id,
        actor,
        started_at,
        milestone
    from spans
    where milestone is not null
    union all
    select
        episode_id,
        actor,
        started_at,
        tool_name as milestone
    from spans
    where (is_tool_call or is_handoff) and not is_error
),

ranked as (
    select
        expected.episode_id,
        expected.milestone,
        reached.actor,
        reached.episode_id is not null as is_reached,
        row_number() over (
            partition by expected.episode_id, expected.milestone
            order by reached.started_at, reached.actor nulls last
        ) as place
    from expected
    left join reached
        on expected.episode_id = reached.episode_id
            and expected.milestone = {{ baton.category('reached.milestone') }}
    where expected.milestone is not null
)

select
    episode_id,
    milestone,
    is_reached,
    actor
from ranked
where place = 1
