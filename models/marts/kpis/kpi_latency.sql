-- One row per release, setting and step: a whole turn, a model call or a tool call.
{% set keys = ['release', 'setting', 'step'] %}
{% set percentiles = {'p50': 0.5, 'p95': 0.95} %}

with steps as (
    select
        episode_id,
        'turn' as step,
        seconds
    from {{ ref('baton', 'int_turns') }}
    union all
    select
        episode_id,
        case when is_llm_call then 'model_call' else 'tool_call' end as step,
        {{ baton.seconds_between('started_at', 'ended_at') }} as seconds
    from {{ ref('baton', 'core_spans') }}
    where is_llm_call or is_tool_call
),

episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

timings as (
    select
        episodes.release,
        episodes.setting,
        episodes.cluster_id,
        steps.step,
        steps.seconds as numerator,
        1 as denominator,
        row_number() over (
            partition by episodes.release, episodes.setting, steps.step order by steps.seconds
        ) as place
    from steps
    inner join episodes on steps.episode_id = episodes.episode_id
    where steps.seconds is not null
),

means as (
    {{ baton.clustered_estimates('timings', keys, 'false') }}
),

-- The share of timings below a true percentile is binomial, which gives the places that bound it.
-- Only clusters count as independent, which errs on the wide side.
bounds as (
    select
        *,
        {% for name, share in percentiles.items() %}
            {% set margin = baton.z() ~ ' * sqrt' ~ baton.divide(share * (1 - share), 'clusters') %}
            floor(denominator * ({{ share }} - {{ margin }})) as {{ name }}_from,
            ceil(denominator * ({{ share }} + {{ margin }})) + 1 as {{ name }}_to,
        {% endfor %}
        {{ baton.no_interval_reason() }} as reason
    from means
)

select
    bounds.release,
    bounds.setting,
    bounds.step,
    count(*) as timings,
    max(bounds.value) as mean_seconds,
    max(bounds.ci_low) as ci_low,
    max(bounds.ci_high) as ci_high,
    {% for name, share in percentiles.items() %}
        {{ baton.quantile('timings.numerator', share, percentiles.values() | list) }}
            as {{ name }}_seconds,
        max(case when timings.place = bounds.{{ name }}_from then timings.numerator end)
            as {{ name }}_low,
        max(case when timings.place = bounds.{{ name }}_to then timings.numerator end)
            as {{ name }}_high,
    {% endfor %}
    coalesce(
        max(bounds.reason),
        case when max(bounds.p95_to) > count(*) then 'needs more episodes to bound p95' end
    ) as reason
from bounds
inner join timings on {{ baton.same_keys('bounds', 'timings', keys) }}
group by bounds.release, bounds.setting, bounds.step
