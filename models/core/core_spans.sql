-- One row per span, with its episode and actor. Each call and token counts on one span only.
{{ baton.incremental('episode_id') }}

{# The parts around a base model, as in `bedrock/us.acme.model-k-20260115-v1:0`. #}
{% set provider = '^.*/' %}
{% set region = '^(.*/)?((us|us-gov|eu|apac|au|ca|jp|global)\\.)?' %}
{% set vendor = region ~ '(([a-z]+|ai21)\\.)?' %}
{% set version = '(-v\\d+(:\\w+)+|(-v\\d+)?@\\d{1,3}|:\\d+|-00\\d|[-@:]latest)$' %}
{% set date = '(-v\\d+@20\\d{6}|[-@]20\\d\\d-?\\d\\d-?\\d\\d|-[01]\\d[0-3]\\d)(-v\\d+(:\\w+)*)?$' %}

with spans as (
    select
        spans.*,
        traces.episode_id,
        coalesce(spans.own_actor, ancestors.actor) as actor_name,
        ancestors.actor as caller_name,
        ancestors.scope_span_id,
        coalesce(ancestors.is_too_deep, false) as is_too_deep,
        markers.span_id is not null as is_handoff,
        failed.span_id is not null as has_failed_result,
        repeats.span_id is not null as is_repeat,
        repeats.span_id is null
        and (spans.kind = 'llm' or spans.input_tokens > 0 or spans.output_tokens > 0) as is_billed
    from {{ baton.changed(ref('baton', 'stg_spans')) }} as spans
    inner join {{ baton.changed(ref('baton', 'int_traces')) }} as traces
        on spans.trace_id = traces.trace_id
    left join {{ baton.changed(ref('baton', 'int_span_ancestors')) }} as ancestors
        on spans.trace_id = ancestors.trace_id and spans.span_id = ancestors.span_id
    left join {{ baton.changed(ref('baton', 'int_handoff_markers')) }} as markers
        on spans.trace_id = markers.trace_id and spans.span_id = markers.span_id
    left join {{ baton.changed(ref('baton', 'int_span_repeats')) }} as repeats
        on spans.trace_id = repeats.trace_id and spans.span_id = repeats.span_id
    left join {{ baton.changed(ref('baton', 'stg_span_payloads')) }} as failed
        on spans.trace_id = failed.trace_id and spans.span_id = failed.span_id and failed.is_error
),

names as (
    select own_actor as name from {{ baton.changed(ref('baton', 'stg_spans')) }}
    union distinct
    select receiver as name from {{ baton.changed(ref('baton', 'int_handoff_markers')) }}
),

actors as (
    select
        names.name,
        coalesce(listed.actor, {{ baton.category('names.name') }}) as actor
    from names
    left join {{ ref('baton', 'stg_actors') }} as listed
        on {{ baton.actor_key('names.name') }} = listed.actor_key
),

models as (
    select
        model,
        {{ baton.regex_replace('lower(model)', provider, '') }} as bare_model
    from {{ baton.changed(ref('baton', 'stg_spans')) }}
    group by model
),

-- The longest of an id's forms that has a price is the closest.
prices as (
    select
        models.model,
        listed.input_per_million,
        listed.output_per_million,
        listed.cached_input_per_million,
        listed.cache_write_per_million,
        listed.model not in (lower(models.model), models.bare_model) as is_of_base_model,
        row_number() over (
            partition by models.model
            order by
                listed.model not in (lower(models.model), models.bare_model),
                length(listed.model) desc,
                listed.model asc
        ) as closeness
    from models
    inner join {{ ref('baton', 'stg_model_prices') }} as listed
        on listed.model in (
            {% for start in ['^$', provider, region, vendor] %}
                {% for end in ['^$', version, date] %}
                    {% set shortened = baton.regex_replace('lower(models.model)', start, '') %}
                    {{ baton.regex_replace(shortened, end, '') }},
                {% endfor %}
            {% endfor %}
            lower(models.model)
        )
),

-- An episode in which no span is understood has a vocabulary that no setting lists.
understood_episodes as (
    select distinct traces.episode_id
    from {{ baton.changed(ref('baton', 'stg_spans')) }} as staged
    inner join {{ baton.changed(ref('baton', 'int_traces')) }} as traces
        on staged.trace_id = traces.trace_id
    where staged.is_understood
)

select
    spans.episode_id,
    spans.trace_id,
    spans.span_id,
    spans.parent_span_id,
    spans.scope_span_id,
    spans.name,
    spans.started_at,
    spans.ended_at,
    actors.actor,
    callers.actor as caller,
    spans.kind = 'agent' as is_agent,
    spans.kind = 'llm' and not spans.is_repeat as is_llm_call,
    spans.kind = 'tool' and not spans.is_repeat and not spans.is_handoff as is_tool_call,
    spans.is_handoff,
    spans.kind = 'setup' as is_setup,
    spans.is_error or spans.has_failed_result as is_error,
    spans.is_too_deep,
    spans.tool_name,
    case when spans.is_billed then spans.model end as model,
    case when spans.is_billed then spans.input_tokens end as input_tokens,
    case when spans.is_billed then spans.output_tokens end as output_tokens,
    case when spans.is_billed then spans.cached_tokens end as cached_tokens,
    case
        when spans.is_billed
            then {{ baton.divide(
                "(spans.input_tokens - coalesce(spans.cached_tokens, 0)) * prices.input_per_million
                + coalesce(spans.cache_write_tokens
                    * (prices.cache_write_per_million - prices.input_per_million), 0)
                + coalesce(spans.cached_tokens, 0) * prices.cached_input_per_million
                + coalesce(spans.output_tokens, 0) * prices.output_per_million",
                "1e6"
            ) }}
    end as cost,
    coalesce(spans.is_billed and prices.is_of_base_model, false) as has_base_model_price,
    coalesce(
        spans.is_billed and spans.cache_write_tokens > 0
        and prices.model is not null and prices.cache_write_per_million is null,
        false
    ) as has_unpriced_cache_writes,
    not spans.is_understood
    and (spans.should_have_kind or understood_episodes.episode_id is null) as has_no_kind,
    spans.milestone
from spans
left join understood_episodes on spans.episode_id = understood_episodes.episode_id
left join actors on spans.actor_name = actors.name
left join actors as callers on spans.caller_name = callers.name
left join prices on spans.model = prices.model and prices.closeness = 1
