-- One row per copy of a span that landed, with its text. Its log records join it as events.
{{ config(meta={'rebuild_key': 'trace_id'}) }}

with log_copies as (
    select
        landed.trace_id,
        landed.span_id,
        landed.parent_span_id,
        landed.start_ns,
        landed.line,
        landed.kind,
        landed.events,
        row_number() over (
            partition by landed.trace_id, landed.span_id
            order by loads.load_order desc, landed.line desc nulls last
        ) as recency
    from {{ source('raw', 'spans') }} as landed
    inner join {{ source('raw', 'loads') }} as loads on landed.load_id = loads.load_id
    where landed.kind = 'log' or landed.is_deleted
),

logs as (
    select
        trace_id,
        parent_span_id as span_id,
        {{ baton.join_in_order(
            'substr(events, 2, length(events) - 2)', 'start_ns, line, span_id', ','
        ) }} as events
    from log_copies
    where recency = 1 and kind = 'log'
    group by trace_id, parent_span_id
)

select
    {% for column in [
        'load_id', 'line', 'is_deleted', 'trace_id', 'span_id', 'parent_span_id', 'name',
        'start_ns', 'end_ns', 'status', 'status_message', 'attributes', 'resource', 'links'
    ] %}
        landed.{{ column }},
    {% endfor %}
    case
        when logs.events is null then landed.events
        when landed.events is null then '[' || logs.events || ']'
        else substr(landed.events, 1, length(landed.events) - 1) || ',' || logs.events || ']'
    end as events
from {{ source('raw', 'spans') }} as landed
left join logs on landed.trace_id = logs.trace_id and landed.span_id = logs.span_id
where landed.kind is distinct from 'log'
