-- One row per id that a label names, with what it points at.
{{ config(materialized='view') }}

with targets as (
    select distinct target_id from {{ ref('baton', 'stg_annotations') }}
),

episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

spans as (
    select * from {{ ref('baton', 'core_spans') }}
),

traces as (
    select distinct
        trace_id,
        episode_id
    from spans
),

-- People copy an episode's id from a mart as well as from a trace.
episode_ids as (
    select
        episode_id as target_id,
        episode_id
    from episodes
    union distinct
    select
        public_episode_id as target_id,
        episode_id
    from episodes
),

episode_matches as (
    select
        targets.target_id,
        min(episode_ids.episode_id) as episode_id
    from targets
    inner join episode_ids on targets.target_id = episode_ids.target_id
    group by targets.target_id
),

trace_matches as (
    select
        targets.target_id,
        min(traces.episode_id) as episode_id
    from targets
    -- MLflow shows a trace's id after `tr-`, or after its location.
    inner join traces
        on lower(traces.trace_id) = {{ baton.regex_replace(
            'lower(targets.target_id)', '^(?:tr-|trace:/.*/(?:tr-)?)([0-9a-f]{32})$', '\\1'
        ) }}
    group by targets.target_id
),

span_matches as (
    select
        targets.target_id,
        count(*) as spans,
        min(spans.episode_id) as episode_id,
        min(spans.trace_id) as trace_id,
        min(spans.span_id) as span_id
    from targets
    inner join spans on lower(targets.target_id) = lower(spans.span_id)
    group by targets.target_id
),

-- The widest match wins, because some tools give a trace and its root span the same id.
matched as (
    select
        targets.target_id,
        case
            when episode_matches.target_id is not null then 'episode'
            when trace_matches.target_id is not null then 'trace'
            when span_matches.spans = 1 then 'span'
            when span_matches.spans > 1 then 'ambiguous'
            else 'nothing'
        end as resolved_to,
        coalesce(
            episode_matches.episode_id, trace_matches.episode_id, span_matches.episode_id
        ) as episode_id,
        span_matches.trace_id,
        span_matches.span_id
    from targets
    left join episode_matches on targets.target_id = episode_matches.target_id
    left join trace_matches on targets.target_id = trace_matches.target_id
    left join span_matches on targets.target_id = span_matches.target_id
)

select
    target_id,
    resolved_to,
    case
        when resolved_to in ('episode', 'trace') then 'episode ' || episode_id
        when resolved_to = 'span' then {{ baton.span_key('trace_id', 'span_id') }}
        else 'id ' || target_id
    end as target_key,
    case when resolved_to != 'ambiguous' then episode_id end as episode_id,
    case when resolved_to = 'span' then trace_id end as trace_id,
    case when resolved_to = 'span' then span_id end as span_id
from matched
