-- One row per copy of a span that landed, with the attributes that hold its text.
{{ config(meta={'rebuild_key': 'trace_id'}) }}

select
    load_id,
    line,
    trace_id,
    span_id,
    attributes,
    resource,
    events
from {{ source('raw', 'spans') }}
