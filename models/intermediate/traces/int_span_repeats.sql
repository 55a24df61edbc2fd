-- One row per span that repeats a call or tokens which another span already counts.
{{ baton.incremental('trace_id') }}

with spans as (
    select
        spans.trace_id,
        spans.span_id,
        spans.kind,
        spans.tool_name,
        spans.response_id,
        spans.model,
        spans.input_tokens,
        spans.output_tokens,
        spans.cached_tokens,
        spans.started_at,
        coalesce(spans.input_tokens > 0 or spans.output_tokens > 0, false) as has_usage,
        ancestors.scope_span_id,
        ancestors.llm_span_id,
        ancestors.usage_span_id
    from {{ baton.changed(ref('baton', 'stg_spans')) }} as spans
    left join {{ baton.changed(ref('baton', 'int_span_ancestors')) }} as ancestors
        on spans.trace_id = ancestors.trace_id and spans.span_id = ancestors.span_id
),

-- A model span is paired only with what is in its own scope: beyond a tool or an agent,
-- as under Google ADK's transfers, the calls are somebody else's.
usage_pairs as (
    select
        nested.trace_id,
        nested.span_id,
        nested.kind,
        nested.has_usage,
        wrappers.span_id as wrapper_span_id,
        wrappers.kind as wrapper_kind
    from spans as nested
    inner join spans as wrappers
        on nested.trace_id = wrappers.trace_id
            and nested.usage_span_id = wrappers.span_id
            -- In a cycle a span is its own ancestor.
            and nested.span_id != wrappers.span_id
    where wrappers.kind != 'llm'
        or (
            nested.kind not in ('agent', 'tool')
            and nested.scope_span_id is not distinct from wrappers.scope_span_id
        )
),

-- Tokens count on the innermost span that has any.
totals as (
    select distinct
        trace_id,
        wrapper_span_id as span_id
    from usage_pairs
    where has_usage
),

-- Where only the outer model span has the tokens, as with Monocle, that one is the call.
echoes as (
    select
        usage_pairs.trace_id,
        usage_pairs.span_id
    from usage_pairs
    left join totals
        on usage_pairs.trace_id = totals.trace_id and usage_pairs.wrapper_span_id = totals.span_id
    where usage_pairs.kind = 'llm' and usage_pairs.wrapper_kind = 'llm' and totals.span_id is null
),

empty_wrappers as (
    select
        wrappers.trace_id,
        wrappers.span_id
    from spans as nested
    inner join spans as wrappers
        on nested.trace_id = wrappers.trace_id and nested.llm_span_id = wrappers.span_id
    where nested.kind = 'llm'
        and not wrappers.has_usage
        and nested.scope_span_id is not distinct from wrappers.scope_span_id
),

-- A framework and an MCP client may both record one tool call.
inner_tools as (
    select
        nested.trace_id,
        nested.span_id
    from spans as nested
    inner join spans as wrappers
        on nested.trace_id = wrappers.trace_id
            and nested.scope_span_id = wrappers.span_id
            and nested.tool_name = wrappers.tool_name
),

nested_repeats as (
    select * from totals
    union distinct
    select * from echoes
    union distinct
    select * from empty_wrappers
    union distinct
    select * from inner_tools
),

-- An agent and its gateway may both report one response. Some servers reuse an id for another.
reports as (
    select
        spans.trace_id,
        spans.span_id,
        row_number() over (
            partition by
                spans.trace_id, spans.response_id, lower(spans.model),
                spans.input_tokens, spans.output_tokens
            order by
                spans.kind = 'llm' desc, spans.cached_tokens desc nulls last,
                spans.started_at asc, spans.span_id asc
        ) as place
    from spans
    left join nested_repeats
        on spans.trace_id = nested_repeats.trace_id and spans.span_id = nested_repeats.span_id
    where spans.response_id is not null and spans.has_usage and nested_repeats.span_id is null
)

select * from nested_repeats
union all
select
    trace_id,
    span_id
from reports
where place > 1
