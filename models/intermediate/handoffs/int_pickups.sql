-- One row per hand-off, with when its receiver next began anything in the episode.
{{ baton.incremental('trace_id') }}

with handoffs as (
    select * from {{ baton.changed(ref('baton', 'core_handoffs')) }}
),

spans as (
    select * from {{ baton.changed(ref('baton', 'core_spans')) }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

-- Hand-offs and spans on one line per actor: a range join would blow up on a long episode.
timeline as (
    select
        handoffs.episode_id,
        handoffs.receiver as actor,
        {{ baton.add_seconds('handoffs.handed_off_at', '-settings.pickup_clock_skew_seconds') }}
            as happened_at,
        handoffs.trace_id,
        handoffs.handoff_id,
        false as is_span
    from handoffs
    cross join settings
    union all
    select
        spans.episode_id,
        spans.actor,
        spans.started_at as happened_at,
        spans.trace_id,
        spans.span_id as handoff_id,
        true as is_span
    from spans
    where exists (
            select 1 from handoffs
            where spans.episode_id = handoffs.episode_id and spans.actor = handoffs.receiver
        )
),

counted as (
    select
        *,
        count(case when is_span then 1 end) over (
            partition by episode_id, actor order by happened_at, is_span, trace_id, handoff_id
            rows unbounded preceding
        ) as spans_so_far
    from timeline
)

select
    handed.trace_id,
    handed.handoff_id,
    min(began.happened_at) as receiver_started_at
from counted as handed
-- Two candidates, because the first may be the hand-off's own span.
cross join (values (1), (2)) as steps (step)
left join counted as began
    on handed.episode_id = began.episode_id
        and handed.actor = began.actor
        and handed.spans_so_far + steps.step = began.spans_so_far
        and began.is_span
        and not (handed.trace_id = began.trace_id and handed.handoff_id = began.handoff_id)
where not handed.is_span
group by handed.trace_id, handed.handoff_id
