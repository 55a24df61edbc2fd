-- One row per tool call, with its arguments and result. A view, so that the text is stored once.
{{ config(materialized='view', meta={'rebuild_key': 'episode_id'}) }}

select
    spans.episode_id,
    spans.trace_id,
    spans.span_id,
    spans.tool_name,
    spans.actor,
    spans.started_at,
    spans.ended_at,
    spans.is_error,
    payloads.arguments,
    payloads.result
from {{ ref('baton', 'core_spans') }} as spans
left join {{ ref('baton', 'stg_span_payloads') }} as payloads
    on spans.trace_id = payloads.trace_id and spans.span_id = payloads.span_id
where spans.is_tool_call
