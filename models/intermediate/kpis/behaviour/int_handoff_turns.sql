-- One row per hand-off that was made after the episode's first turn, with when its turn began.
-- A turn is a trace, or a span called `turn` outside any agent, as the test bench writes them.
{{ baton.incremental('trace_id') }}

with spans as (
    select * from {{ baton.changed(ref('baton', 'core_spans')) }}
),

turns as (
    select
        episode_id,
        coalesce(
            min(case when name = 'turn' and actor is null then started_at end), min(started_at)
        ) as started_at
    from spans
    group by episode_id, trace_id
    union distinct
    select
        episode_id,
        started_at
    from spans
    where name = 'turn' and actor is null
),

timeline as (
    select
        episode_id,
        started_at as happened_at,
        null as trace_id,
        null as handoff_id
    from turns
    union all
    select
        episode_id,
        handed_off_at as happened_at,
        trace_id,
        handoff_id
    from {{ baton.changed(ref('baton', 'core_handoffs')) }}
),

placed as (
    select
        *,
        max(case when handoff_id is null then happened_at end) over so_far as turn_started_at,
        count(case when handoff_id is null then 1 end) over so_far as turn
    from timeline
    window so_far as (partition by episode_id order by happened_at)
)

select
    trace_id,
    handoff_id,
    turn_started_at
from placed
where handoff_id is not null and turn > 1
