-- One row per release, setting and agent: its calls, tokens, cost and share of the milestones.
{% set keys = ['release', 'setting', 'agent'] %}

with episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

models as (
    select
        model,
        {{ baton.masked('model') }} as shown_model
    from (select distinct model from {{ ref('baton', 'core_spans') }}) as called
),

spans as (
    select
        episodes.release,
        episodes.setting,
        episodes.cluster_id,
        coalesce(spans.actor, 'unknown') as agent,
        spans.episode_id,
        spans.is_llm_call,
        spans.is_tool_call,
        spans.is_error,
        spans.input_tokens,
        spans.output_tokens,
        spans.cached_tokens,
        spans.cost,
        case
            when spans.cost is null and spans.input_tokens is not null
                then coalesce(models.shown_model, 'unknown')
        end as unpriced_model,
        spans.is_llm_call and not spans.is_error and spans.cost is null as is_uncosted
    from {{ ref('baton', 'core_spans') }} as spans
    inner join episodes on spans.episode_id = episodes.episode_id
    left join models on spans.model = models.model
    where spans.is_agent or spans.is_llm_call or spans.is_tool_call or spans.milestone is not null
        or coalesce(spans.input_tokens, spans.output_tokens) is not null
),

agents as (
    select
        {{ keys | join(', ') }},
        count(distinct episode_id) as episodes,
        count(case when is_llm_call then 1 end) as llm_calls,
        count(case when is_tool_call then 1 end) as tool_calls,
        count(case when is_tool_call and is_error then 1 end) as tool_errors,
        cast(sum(input_tokens) as bigint) as input_tokens,
        cast(sum(output_tokens) as bigint) as output_tokens,
        cast(sum(cached_tokens) as bigint) as cached_tokens,
        {{ baton.join_distinct('unpriced_model') }} as unpriced_models,
        bool_or(is_uncosted) as has_uncosted_calls
    from spans
    group by {{ keys | join(', ') }}
),

priced_episodes as (
    select
        {{ keys | join(', ') }},
        cluster_id,
        sum(cost) as numerator,
        1 as denominator
    from spans
    group by {{ keys | join(', ') }}, cluster_id, episode_id
    having count(unpriced_model) = 0 and count(cost) > 0
        and count(case when is_uncosted then 1 end) = 0
),

costs as (
    {{ baton.clustered_estimates('priced_episodes', keys, 'false') }}
),

credits as (
    select
        agents.release,
        agents.setting,
        agents.agent,
        episodes.cluster_id,
        cast(milestones.is_reached and coalesce(milestones.actor, 'unknown') = agents.agent as int)
            as numerator,
        1 as denominator
    from {{ ref('baton', 'int_milestones') }} as milestones
    inner join episodes on milestones.episode_id = episodes.episode_id
    inner join agents on episodes.release = agents.release and episodes.setting = agents.setting
),

shares as (
    {{ baton.clustered_estimates('credits', keys) }}
)

select
    agents.release,
    agents.setting,
    {{ baton.masked('agents.agent') }} as agent,
    agents.episodes,
    agents.llm_calls,
    agents.tool_calls,
    agents.tool_errors,
    agents.input_tokens,
    agents.output_tokens,
    agents.cached_tokens,
    agents.unpriced_models,
    case
        when agents.unpriced_models is null and agents.has_uncosted_calls is not true
            then costs.numerator
    end as cost,
    costs.value as cost_per_episode,
    costs.ci_low as cost_per_episode_low,
    costs.ci_high as cost_per_episode_high,
    cast(shares.numerator as bigint) as milestones_reached,
    shares.value as milestone_share,
    shares.ci_low as milestone_share_low,
    shares.ci_high as milestone_share_high,
    nullif(
        concat_ws(
            '; ',
            case
                when agents.unpriced_models is not null
                    then 'needs a row in model_prices for ' || agents.unpriced_models
                when costs.value is null or agents.has_uncosted_calls
                    then 'needs token counts on every model call'
                else {{ baton.no_interval_reason('costs') }}
            end,
            case when shares.value is null then 'needs the milestones column of episodes' end
        ),
        ''
    ) as reason
from agents
left join costs on {{ baton.same_keys('agents', 'costs', keys) }}
left join shares on {{ baton.same_keys('agents', 'shares', keys) }}
