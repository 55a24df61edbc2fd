-- One row per span, in one vocabulary. Its text stays in raw until a model needs it.
{{ baton.incremental('trace_id') }}

{% set kept = ['episode', 'session', 'release', 'version'] + baton.episode_columns() + [
    'found_patient_id', 'found_encounter_id', 'milestone', 'handoff_to', 'previous_agent',
    'response_id'
] %}
{% set counts = ['input', 'output', 'cached', 'cache_write', 'reasoning', 'total'] %}
{% set interpreted = [
    'kind', 'actor', 'agent', 'graph_path', 'entity', 'tool', 'model', 'error_type',
    'input_tokens', 'output_tokens', 'cached_tokens', 'cache_write_tokens', 'reasoning_tokens',
    'total_tokens'
] %}
{# What instrumentations write around an agent's or a tool's name in the name of its span. #}
{% set around_name = '^(invoke_agent|agent_run|execute_tool) \\[?|\\]$|\\.(agent|tool)$' %}
{# In LangGraph an agent is a subgraph, and its steps have paths like `intake:id|tools:id`. #}
{% set subgraph = '^([^:|]+):[^|]*\\|' %}
{# BeeAI, LlamaIndex and LangChain give the steps inside one agent the kind of an agent. #}
{% set step_of_an_agent = [
    '^agent\\.[\\w.]+-\\d+$',
    '\\.(start|update|success|finish|error|retry|(_?a?run_|take_|run_agent_)?step)(-\\d+)?$',
    '\\.(init_run|setup_agent|parse_agent_output|call_tool|aggregate_tool_results|finalize)$',
    '^(?i:step|iteration|turn)[ _-]?\\d+$|^Runnable|OutputParser$',
] | join('|') %}
{# Frameworks hand off, and pause for a person, by raising. OpenAI Agents flags its own hand-off. #}
{% set no_failure = [
    'ParentCommand|^Command\\(|Multiple handoffs requested',
    '(Graph|Node)Interrupt|GraphBubbleUp|\\bInterrupt(Exception|\\(value=)',
    'ApprovalRequired|CallDeferred|HumanFeedbackPending|WaitingForEvent',
    'UserInputRequired|ElicitationRequired|tool call requires confirmation',
] | join('|') %}
{# An exception that a step logs, or a call that then says it went well, was dealt with. #}
{% set shows_failure %}
    status = 'error' or (error_type is not null and not has_exception)
    or (has_exception and coalesce(status, 'unset') != 'ok'
        and (span_kind in ('tool', 'llm', 'handoff') or handoff_to is not null))
{% endset %}

with kinds as (
    select * from {{ ref('baton', 'setting_span_kinds') }}
),

repeated as (
    select
        trace_id,
        span_id
    from {{ baton.changed(source('raw', 'spans'), 'trace_id') }}
    group by trace_id, span_id
    having count(*) > 1
),

copies as (
    select
        landed.load_id,
        landed.line,
        landed.is_deleted,
        landed.trace_id,
        landed.span_id,
        nullif(landed.parent_span_id, landed.span_id) as parent_span_id,
        landed.name,
        landed.start_ns,
        landed.end_ns,
        landed.status,
        landed.status_message,
        landed.links,
        shapes.shape_id,
        shapes.looks_like_a_call,
        coalesce(shapes.input_key, shapes.first_message_key) is not null as has_input,
        shapes.error_type_key like 'event:%' as has_exception,
        {% for meaning in kept + interpreted %}
            nullif(trim({{ baton.span_value(meaning) }}), '') as {{ meaning }},
        {% endfor %}
        loads.load_order,
        repeated.span_id is not null as is_repeated
    from {{ baton.changed(ref('baton', 'stg_span_records')) }} as landed
    inner join {{ source('raw', 'loads') }} as loads on landed.load_id = loads.load_id
    left join {{ ref('baton', 'stg_span_shapes') }} as shapes
        on {{ baton.span_shape('landed') }} = shapes.shape_id
    left join repeated on landed.trace_id = repeated.trace_id and landed.span_id = repeated.span_id
),

-- Few spans land twice. Ranking only those is several times faster than `latest_rows`.
ranked as (
    select
        *,
        row_number() over (
            partition by trace_id, span_id
            order by load_order desc, line desc nulls last, end_ns desc nulls last
        ) as recency
    from copies
    where is_repeated
    union all
    select
        *,
        1 as recency
    from copies
    where not is_repeated
),

meanings as (
    select * from ranked
    where recency = 1 and not coalesce(is_deleted, false)
),

classified as (
    select
        meanings.*,
        {% for count in counts %}
            {% set number = 'try_cast(meanings.' ~ count ~ '_tokens as double)' %}
            case when {{ number }} between 0 and 1e12 then cast(round({{ number }}) as bigint) end
                as {{ count }}_given,
        {% endfor %}
        kinds.kind is not null as is_kind_listed,
        meanings.kind is not null as has_kind_attribute,
        case
            when kinds.kind in ('llm', 'handoff', 'embedding', 'workflow', 'setup') then kinds.kind
            -- OpenInference and MLflow give the OpenAI Agents SDK's hand-off no kind of its own.
            when meanings.tool is null and meanings.name like 'handoff to %' then 'handoff'
            when meanings.name = 'Handoff' and lower(meanings.kind) = 'chain' then 'handoff'
            -- Google ADK adds this span to parallel calls that have their own.
            when meanings.tool like '(merged%' then 'step'
            -- With LangChain, a tool whose name holds "agent" may be given that kind.
            when meanings.tool is not null then 'tool'
            when kinds.kind = 'agent' and meanings.name like 'transfer_to_%' then 'tool'
            when kinds.kind = 'agent' and meanings.agent is null and meanings.actor is null
                and meanings.parent_span_id is not null
                and {{ baton.regex_matches('meanings.name', step_of_an_agent) }} then 'step'
            when kinds.kind != 'step' then kinds.kind
            -- LangGraph and Pydantic AI say only by its name which span is the agent's own.
            when meanings.name in (meanings.agent, meanings.agent || ' run') then 'agent'
            when meanings.kind is not null then 'step'
            when meanings.model is not null and meanings.input_tokens is not null then 'llm'
            else 'step'
        end as span_kind
    from meanings
    -- MLflow's OTLP export leaves each value in JSON's quotes.
    left join kinds on lower(replace(meanings.kind, '"', '')) = lower(kinds.value)
),

counted as (
    select
        *,
        coalesce(cached_given, 0) + coalesce(cache_write_given, 0) as cache_tokens,
        total_given - input_given - coalesce(output_given, 0) as tokens_left_out
    from classified
)

select
    load_id,
    line,
    shape_id,
    trace_id,
    span_id,
    parent_span_id,
    name,
    span_kind as kind,
    {{ baton.from_nanoseconds('start_ns') }} as started_at,
    case when end_ns >= start_ns then {{ baton.from_nanoseconds('end_ns') }} end as ended_at,
    case
        when not coalesce({{ shows_failure }}, false) then false
        else not {{ baton.regex_matches(
            "concat_ws(' ', error_type, substr(status_message, 1, 200))",
            no_failure
        ) }}
    end as is_error,
    case
        when actor is not null then actor
        when span_kind in ('workflow', 'setup') then null
        -- One instrumentation writes this placeholder on every span.
        when agent != 'OpenAI Agent' then agent
        when graph_path is not null then {{ baton.regex_extract('graph_path', subgraph) }}
        when span_kind = 'agent'
            then coalesce(entity, {{ baton.regex_replace('name', around_name, '') }})
    end as own_actor,
    case
        when span_kind = 'tool'
            then coalesce(tool, entity, {{ baton.regex_replace('name', around_name, '') }})
    end as tool_name,
    replace(model, '"', '') as model,
    -- The input should include the cache, and the output the thinking. A count that is smaller than
    -- its own part does not, nor one that falls short of the total by just that part.
    input_given + case
        when tokens_left_out in (cache_tokens, cache_tokens + reasoning_given) then cache_tokens
        when tokens_left_out = cache_write_given then cache_write_given
        when cache_tokens > input_given then cache_tokens
        else 0
    end as input_tokens,
    output_given + case
        when tokens_left_out in (reasoning_given, cache_tokens + reasoning_given)
            or reasoning_given > output_given then reasoning_given
        -- Gemini's thinking may show in the total alone.
        when reasoning_given is null and tokens_left_out > 0 and tokens_left_out != cache_tokens
            and lower(model) like '%gemini%' then tokens_left_out
        else 0
    end as output_tokens,
    cached_given as cached_tokens,
    cache_write_given as cache_write_tokens,
    span_kind != 'step' or is_kind_listed or coalesce(handoff_to, actor, milestone) is not null
        as is_understood,
    has_kind_attribute or coalesce(looks_like_a_call, false) as should_have_kind,
    has_input,
    {{ baton.json_text_at('links', "'$[0].trace_id'") }} as linked_trace_id,
    {{ kept | join(',\n    ') }}
from counted
