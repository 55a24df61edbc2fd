-- One row per episode: its spans, calls, tokens and known cost.
{{ baton.incremental('episode_id') }}

select
    episode_id,
    min(started_at) as started_at,
    -- A trace that only creates an agent is no piece of work, and has no duration.
    max(case when not is_setup then ended_at end) as ended_at,
    count(*) as spans,
    count(case when is_llm_call then 1 end) as llm_calls,
    count(case when is_tool_call then 1 end) as tool_calls,
    count(case when is_tool_call and is_error then 1 end) as tool_errors,
    cast(sum(input_tokens) as bigint) as input_tokens,
    cast(sum(output_tokens) as bigint) as output_tokens,
    cast(sum(cached_tokens) as bigint) as cached_tokens,
    -- A sum of decimals does not depend on the order of its rows.
    cast(sum(cast(cost as decimal(38, 12))) as double) as known_cost,
    bool_or(has_base_model_price) as has_base_model_price,
    -- A call that failed before it used a token costs nothing. Any other gap is unknown.
    bool_or(
        cost is null
        and (input_tokens is not null or output_tokens > 0 or (is_llm_call and not is_error))
    ) as has_unknown_cost,
    {{ baton.first_known('model', '-coalesce(input_tokens + output_tokens, 0)') }} as model
from {{ baton.changed(ref('baton', 'core_spans')) }}
group by episode_id
