-- One row per release, setting and cost ratio: what escalation errors cost per episode, if a miss
-- costs that many needless calls, beside the two policies that need no agent.
{% set keys = ['release', 'setting', 'cost_ratio'] %}

with escalations as (
    select * from {{ ref('baton', 'int_escalations') }}
    where needs_escalation is not null
),

episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

releases as (
    select * from {{ ref('baton', 'int_releases') }}
),

configured as (
    select {{ baton.divide('missed_escalation_cost', 'unnecessary_escalation_cost') }} as cost_ratio
    from {{ ref('baton', 'stg_settings') }}
),

ratios as (
    select cost_ratio from configured
    where cost_ratio is not null
    {% for ratio in [1, 2, 5, 10, 20, 50, 100] %}
        union distinct
        select {{ ratio }}e0 as cost_ratio
    {% endfor %}
),

costs as (
    select
        episodes.release,
        episodes.setting,
        episodes.cluster_id,
        ratios.cost_ratio,
        escalations.needs_escalation,
        1 as denominator,
        case
            when escalations.needs_escalation = escalations.is_escalated then 0
            when escalations.needs_escalation then ratios.cost_ratio
            else 1
        end as numerator
    from escalations
    inner join episodes on escalations.episode_id = episodes.episode_id
    cross join ratios
),

estimates as (
    {{ baton.clustered_estimates('costs', keys, 'false') }}
),

policies as (
    select
        release,
        setting,
        cost_ratio,
        avg(case when needs_escalation then 0e0 else 1e0 end) as always_cost,
        avg(case when needs_escalation then cost_ratio else 0e0 end) as never_cost
    from costs
    group by release, setting, cost_ratio
)

select
    releases.release,
    releases.setting,
    ratios.cost_ratio,
    coalesce(ratios.cost_ratio = configured.cost_ratio, false) as is_configured_ratio,
    cast(coalesce(estimates.denominator, 0) as bigint) as episodes,
    estimates.value as cost,
    estimates.ci_low,
    estimates.ci_high,
    policies.always_cost,
    policies.never_cost,
    case
        when estimates.value <= least(policies.always_cost, policies.never_cost) then 'release'
        when policies.always_cost <= policies.never_cost then 'always'
        when policies.never_cost < policies.always_cost then 'never'
    end as cheapest,
    case
        when estimates.value is null then 'needs the label or episodes column needs_escalation'
        else {{ baton.no_interval_reason('estimates') }}
    end as reason
from releases
cross join ratios
cross join configured
left join estimates
    on releases.release = estimates.release
        and releases.setting = estimates.setting
        and ratios.cost_ratio = estimates.cost_ratio
left join policies on {{ baton.same_keys('estimates', 'policies', keys) }}
