-- One row per tool or hand-off span, with the text that went in and came out.
{{ baton.incremental('trace_id') }}

{% set handoff = [
    'handoff_from', 'handoff_to_kind', 'handoff_type', 'handoff_content',
    'source_agent', 'target_agent'
] %}
{% set says_error = '\\bis(Error|_error)(=|[\'"]: ?)[Tt]rue' %}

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
        shapes.arguments_key,
        -- Attributes are dropped whole, so a count of them says nothing of those that are here.
        shapes.is_partial_key not like 'otel.%' and {{ baton.is_flagged_partial() }} as is_flagged,
        landed.attributes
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
    -- MCP reports a tool's failure in its result, as JSON or as Python prints it.
    coalesce(
        case
            when not (contains(result, 'isError') or contains(result, 'is_error')) then false
            when {{ baton.is_json('result') }}
                then
                    {{ baton.json_text('result', 'isError') }} = 'true'
                    or {{ baton.json_text('result', 'is_error') }} = 'true'
            else {{ baton.regex_matches('result', says_error) }}
        end,
        false
    ) as is_error,
    is_flagged or {{ baton.was_cut_at_limit('coalesce(handoff_content, arguments)', 'attributes') }}
        as is_partial,
    {{ handoff | join(',\n    ') }}
from payloads
