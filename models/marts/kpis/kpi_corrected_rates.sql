-- One row per yes-or-no question, judge, release and setting.
-- Prediction-powered inference: the judge's rate, plus its mean error on a random sample.
-- The rule can be in doubt, so its row takes the figure of kpi_baton_loss instead.
{% set keys = 'name, judge, judge_kind, release, setting' %}

with judgements as (
    select
        *,
        cast(judge_boolean as int) as judge_yes,
        cast(sampled_boolean as int) - cast(judge_boolean as int) as error
    from {{ ref('baton', 'int_judge_verdicts') }}
    where judge_boolean is not null and judge_kind != 'rule'
),

clusters as (
    select
        {{ keys }},
        count(*) as judged,
        sum(judge_yes) as judge_yes,
        count(error) as sampled,
        coalesce(sum(error), 0) as error
    from judgements
    group by {{ keys }}, cluster_id
),

means as (
    select
        *,
        {{ baton.ratio_over('judge_yes', 'judged', keys) }} as judge_rate,
        {{ baton.ratio_over('error', 'sampled', keys) }} as correction,
        sum(judged) over (partition by {{ keys }}) as all_judged,
        sum(sampled) over (partition by {{ keys }}) as all_sampled
    from clusters
),

-- The sample is part of what was judged, so a cluster's two residuals add before they are squared.
residuals as (
    select
        *,
        {{ baton.divide('judge_yes - judge_rate * judged', 'all_judged') }}
        + {{ baton.divide('error - correction * sampled', 'all_sampled') }} as residual
    from means
),

totals as (
    select
        {{ keys }},
        cast(sum(judged) as bigint) as judged,
        cast(sum(sampled) as bigint) as sampled,
        count(case when sampled > 0 then 1 end) as sampled_clusters,
        max(judge_rate) as judge_rate,
        max(judge_rate + correction) as estimate,
        -- One more error each way, or a small sample that happens to hold none would look certain.
        {{ baton.cluster_spread('residual', '0') }}
        + {{ baton.divide('2', 'pow(sum(sampled), 2)') }} as variance
    from residuals
    group by {{ keys }}
),

margins as (
    select
        totals.*,
        settings.min_clusters,
        totals.sampled_clusters >= settings.min_clusters as is_enough,
        {{ baton.t_margin('totals.variance', 'totals.sampled_clusters') }} as margin
    from totals
    cross join {{ ref('baton', 'stg_settings') }} as settings
)

select
    {{ keys }},
    judged,
    judge_rate,
    sampled,
    case when is_enough then greatest(0, least(1, estimate)) end as corrected_rate,
    case when is_enough then greatest(0, least(1, estimate - margin)) end as ci_low,
    case when is_enough then greatest(0, least(1, estimate + margin)) end as ci_high,
    case
        when not is_enough
            then 'needs human labels with sampling `random` on at least '
                || cast(min_clusters as string) || ' episodes or scenarios'
    end as reason
from margins
union all
select
    'baton_lost' as name,
    'baton' as judge,
    'rule' as judge_kind,
    release,
    setting,
    handoffs as judged,
    rule_rate as judge_rate,
    sampled,
    corrected_rate,
    ci_low,
    ci_high,
    reason
from {{ ref('baton', 'int_corrected_loss') }}
where has_rule
