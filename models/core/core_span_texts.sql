-- One row per span, with the text that it was given and that it gave back.
-- A view over raw: filter it by episode, and only those spans' text is read.
{# Raw has the trace's id, so by that DuckDB can pass over the unchanged spans' text. #}
{{ config(materialized='view', meta={'rebuild_key': 'episode_id', 'found_by': 'trace_id'}) }}

{% set given %}
    case
        when spans.kind = 'tool' then {{ baton.span_value('result') }}
        else {{ baton.span_value('input') }}
    end
{% endset %}

select
    traces.episode_id,
    spans.trace_id,
    spans.span_id,
    spans.kind,
    case
        when spans.kind = 'tool' then {{ baton.span_value('arguments') }}
        else {{ baton.span_value('input') }}
    end as input,
    case
        when spans.kind = 'tool' then {{ baton.span_value('result') }}
        else {{ baton.span_value('output') }}
    end as output,
    case
        when shapes.input_key is null and shapes.first_message_key is not null
            then {{ baton.spread_messages() }}
    end as spread_input,
    {{ baton.span_value('system_prompt') }} as system_prompt,
    {{ baton.is_flagged_partial() }}
    or {{ baton.was_cut_at_limit(given, 'landed.attributes') }} as is_cut
from {{ ref('baton', 'stg_spans') }} as spans
inner join {{ ref('baton', 'int_traces') }} as traces on spans.trace_id = traces.trace_id
{{ baton.join_landed_span('spans') }}
