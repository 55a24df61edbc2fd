-- One row per span that has a parent, with its nearest ancestor of each sort that a rule needs.
{{ baton.incremental('trace_id') }}

{% set nearest = ['actor', 'scope_span_id', 'llm_span_id', 'usage_span_id'] %}

with spans as (
    select * from {{ baton.changed(ref('baton', 'stg_spans')) }}
),

delegations as (
    select * from {{ baton.changed(ref('baton', 'int_handoff_markers')) }}
    where handoff_type = 'delegation' and detected_by != 'attribute'
),

parent_ids as (
    select distinct
        trace_id,
        parent_span_id
    from spans
),

-- What each parent passes down. Most spans are leaves, and take no part until the end.
reach_0 as (
    select
        spans.trace_id,
        spans.span_id,
        spans.parent_span_id as next_span_id,
        1 as depth,
        -- CrewAI opens no span for a delegate: its work hangs under the delegating tool.
        coalesce(delegations.receiver, spans.own_actor) as actor,
        case when spans.kind in ('agent', 'tool') then spans.span_id end as scope_span_id,
        case when spans.kind = 'llm' then spans.span_id end as llm_span_id,
        case when spans.input_tokens > 0 or spans.output_tokens > 0 then spans.span_id end
            as usage_span_id
    from spans
    left join delegations
        on spans.trace_id = delegations.trace_id and spans.span_id = delegations.span_id
    inner join parent_ids
        on spans.trace_id = parent_ids.trace_id and spans.span_id = parent_ids.parent_span_id
),

-- Pointer doubling: each round looks twice as far up, so even a cycle ends after six.
{% for round in range(6) %}
    reach_{{ round + 1 }} as (
        select
            near.trace_id,
            near.span_id,
            far.next_span_id,
            {% for column in nearest %}
                coalesce(near.{{ column }}, far.{{ column }}) as {{ column }},
            {% endfor %}
            near.depth + coalesce(far.depth, 0) as depth
        from reach_{{ round }} as near
        left join reach_{{ round }} as far
            on near.trace_id = far.trace_id and near.next_span_id = far.span_id
    ),
{% endfor %}

parents as (
    select * from reach_6
)

select
    spans.trace_id,
    spans.span_id,
    {% for column in nearest %}
        parents.{{ column }},
    {% endfor %}
    parents.depth > 63 as is_too_deep
from spans
inner join parents
    on spans.trace_id = parents.trace_id and spans.parent_span_id = parents.span_id
