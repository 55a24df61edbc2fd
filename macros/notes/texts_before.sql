{#
    For each row of `handoffs`, the texts of its episode up to the hand-off. A whole SELECT:
    trace_id, handoff_id, text, is_cut and origin, which is one of
        model    what a model was sent; the text is null if it was not recorded
        tool     a tool's result, likewise
        turn     what any other span was given, such as a user's turn
        chart    what the test bench gave the agent besides the turns
        context  a system prompt, a known fact, or a reply in an earlier turn
        own      what the agents wrote in this turn, which is no source
#}
{% macro texts_before(handoffs) %}
    {#- A framework's inner steps are given the model's messages, and so the note itself. -#}
    {%- set holds_reply = '(?i)(?:role|type)\\W{2,6}(?:assistant|model|ai)\\b|AIMessage|tool_calls' -%}
    with spans as (
        select
            handoffs.trace_id,
            handoffs.handoff_id,
            spans.trace_id as span_trace_id,
            spans.span_id,
            spans.is_error,
            spans.is_llm_call,
            spans.is_tool_call,
            spans.name = 'turn' and spans.actor is null as is_turn,
            spans.name = 'episode' and spans.parent_span_id is null as is_script,
            coalesce(spans.ended_at, spans.started_at) <= handoffs.handed_off_at as has_ended
        from {{ handoffs }} as handoffs
        inner join {{ baton.changed(ref("baton", "core_spans")) }} as spans on handoffs.episode_id = spans.episode_id
        where not spans.is_handoff
            and spans.span_id != handoffs.handoff_id
            and spans.started_at <= handoffs.handed_off_at
            -- The receiver's first span holds the note.
            and (spans.started_at = handoffs.handed_off_at and spans.actor = handoffs.receiver) is not true
    ),

    {#- Every span has a row of texts. An inner join would be planned to hold them all in memory. #}
    earlier as (
        select
            spans.*,
            texts.kind,
            coalesce(texts.input, texts.spread_input) as input,
            texts.output,
            texts.system_prompt,
            texts.is_cut
        from spans
        left join {{ baton.changed(ref("baton", "core_span_texts")) }} as texts
            on spans.span_trace_id = texts.trace_id and spans.span_id = texts.span_id
    )

    {#- One pass, as three SELECTs would keep every text until the last had read it. #}
    select
        trace_id,
        handoff_id,
        case part when 'input' then input when 'output' then output else system_prompt end as text,
        is_cut,
        case part
            when 'input' then case
                when is_llm_call then 'model'
                when kind = 'tool' or {{ baton.regex_matches("input", holds_reply) }} then 'own'
                when is_script then 'chart'
                else 'turn'
            end
            when 'output' then case
                when is_tool_call then 'tool'
                -- To "Do you take warfarin?" a patient says only "Yes".
                when has_ended and (is_turn or span_trace_id != trace_id) then 'context'
                else 'own'
            end
            else 'context'
        end as origin
    from earlier
    cross join (values ('input'), ('output'), ('system')) as parts (part)
    where case
        when part = 'input' then input is not null or (is_llm_call and not is_error)
        when part = 'system' then system_prompt is not null
        when is_tool_call then has_ended and (output is not null or not is_error)
        else output is not null
    end
    union all
    select
        handoffs.trace_id,
        handoffs.handoff_id,
        concat_ws(' ', facts.name, facts.written_name, facts.value) as text,
        false as is_cut,
        'context' as origin
    from {{ handoffs }} as handoffs
    inner join {{ baton.changed(ref("baton", "core_facts")) }} as facts on handoffs.episode_id = facts.episode_id
{% endmacro %}
