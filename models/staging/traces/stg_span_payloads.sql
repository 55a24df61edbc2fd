-- One row per tool or hand-off span, with the text that went in and came out.
{{ baton.incremental('trace_id') }}

{% set handoff = [
    'handoff_from', 'handoff_to_kind', 'handoff_type', 'handoff_content',
    'source_agent', 'target_agent'
] %}

with spans as (
    select * from {{ baton.changed(ref('baton', 'stg_spans')) }}
    where kind in ('tool', 'handoff') or handoff_to is not null
),

payloads as (
    select
        spans.trace_id,
        spans.span_id,
        {% for meaning in ['arguments', 'result'] + handoff %}
            nullif({{ baton.span_value(meaning) }}, '') as {{ meaning }},
        {% endfor %}
        shapes.arguments_key
    from spans
    {{ baton.join_landed_span('spans') }}
)

select
    trace_id,
    span_id,
    case
        -- Google ADK writes these when it was told to record no content.
        when arguments_key like 'gcp.%' and arguments in ('{}', 'N/A') then null
        -- OpenLLMetry wraps what a LangChain tool was given, and what it gave back.
        when arguments like '{"input_str":%'
            then
                coalesce(
                    {{ baton.json_text('arguments', 'inputs') }},
                    {{ baton.json_text('arguments', 'input_str') }}
                )
        else arguments
    end as arguments,
    case
        when arguments_key like 'gcp.%' and result = '{}' then null
        when result like '{"output":%'
            then
                coalesce(
                    {{ baton.json_text('result', 'output.kwargs.content') }},
                    {{ baton.json_text('result', 'output.content') }},
                    result
                )
        -- Strands wraps a result in a list of text blocks.
        when result like '[{"text":%' and {{ baton.json_text_at('result', "'$[1]'") }} is null
            then coalesce({{ baton.json_text_at('result', "'$[0].text'") }}, result)
        else result
    end as result,
    {{ handoff | join(',\n    ') }}
from payloads
