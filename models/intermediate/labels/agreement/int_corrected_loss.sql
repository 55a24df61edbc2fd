-- One row per release and setting in which a machine read hand-offs: the baton loss that people
-- would have found. Hand-offs are grouped by the machine's verdict, and a random sample of human
-- labels says what share of each group is truly lost.
{% set keys = ['release', 'setting'] %}
{% set within = 'over (partition by release, setting)' %}
{% set least_labels = 30 %}

with labels as (
    select
        trace_id,
        span_id,
        bool_or(label_boolean) filter (where panel = 'random_human') as is_lost,
        bool_or(label_boolean) filter (where panel = 'code') as code_says_lost,
        bool_or(label_boolean) filter (where panel = 'llm') as llm_says_lost
    from {{ ref('baton', 'int_label_tallies') }}
    where name = 'baton_lost'
    group by trace_id, span_id
),

handoffs as (
    select
        episodes.release,
        episodes.setting,
        episodes.cluster_id,
        -- The machine's verdict, as the chance of a loss that it stands for: doubt is a half.
        coalesce(
            cast(coalesce(
                labels.code_says_lost, verdicts.rule_status = 'lost', labels.llm_says_lost
            ) as double),
            case when verdicts.is_in_doubt then 0.5e0 end
        ) as verdict,
        cast(verdicts.rule_status = 'lost' as int) as rule_lost,
        verdicts.rule_status is not null or verdicts.is_in_doubt as has_rule,
        cast(labels.is_lost as int) as truly_lost
    from {{ ref('baton', 'core_handoff_verdicts') }} as verdicts
    inner join {{ ref('baton', 'core_episodes') }} as episodes
        on verdicts.episode_id = episodes.episode_id
    left join labels on verdicts.trace_id = labels.trace_id and verdicts.handoff_id = labels.span_id
),

counts as (
    select
        release,
        setting,
        verdict,
        count(*) as size,
        count(truly_lost) as sampled,
        coalesce(sum(truly_lost), 0) as truly_lost,
        sum(count(*)) {{ within }} as handoffs,
        -- The next round of labels doubles the sample, to at least 100, as far as there are cases.
        least(sum(count(*)) {{ within }}, greatest(100, 2 * sum(count(truly_lost)) {{ within }}))
            as planned
    from handoffs
    where verdict is not null
    group by release, setting, verdict
),

shares as (
    select
        *,
        {{ baton.divide('size', 'handoffs') }} as share,
        {{ baton.divide('truly_lost', 'sampled') }} as found,
        -- For planning, the verdict itself counts as one label.
        (truly_lost + verdict) / (sampled + 1) as expected
    from counts
),

strata as (
    select
        *,
        sum(share * found) {{ within }} as rate,
        sum(share * expected) {{ within }} as expected_rate
    from shares
),

variances as (
    select
        release,
        setting,
        cast(max(handoffs) as bigint) as handoffs,
        cast(sum(sampled) as bigint) as sampled,
        max(planned) as planned,
        max(case when sampled = 0 then verdict end) as unsampled_verdict,
        least(1, max(rate)) as rate,
        least(1, max(expected_rate)) as expected_rate,
        sum({{ baton.stratum_variance('share', 'truly_lost', 'sampled') }}) as within_groups,
        sum(share * pow(found - rate, 2) / handoffs) as between_groups,
        sum({{ baton.stratum_variance('share', 'expected * share * planned', 'share * planned') }})
            as planned_within,
        sum(share * pow(expected - expected_rate, 2) / handoffs) as planned_between
    from strata
    group by release, setting
),

residuals as (
    select
        handoffs.*,
        strata.share * (handoffs.truly_lost - strata.found) / nullif(strata.sampled, 0)
            as within_residual,
        coalesce(strata.found - strata.rate, strata.expected - strata.expected_rate)
            as between_residual
    from handoffs
    inner join strata on {{ baton.same_keys('handoffs', 'strata', keys + ['verdict']) }}
),

clusters as (
    select
        release,
        setting,
        count(*) as size,
        count(truly_lost) as sampled,
        sum(within_residual) as within_residual,
        sum(pow(within_residual, 2)) as within_squares,
        sum(between_residual) as between_residual,
        sum(pow(between_residual, 2)) as between_squares,
        sum(rule_lost) as rule_lost,
        count(rule_lost) as ruled,
        bool_or(has_rule) as has_rule
    from residuals
    group by release, setting, cluster_id
),

clustering as (
    select
        release,
        setting,
        count(*) as clusters,
        count(case when sampled > 0 then 1 end) as sampled_clusters,
        {{ baton.design_effect('within_residual', 'within_squares', 'sampled') }} as within_effect,
        {{ baton.design_effect('between_residual', 'between_squares', 'size') }} as between_effect,
        {{ baton.divide('sum(rule_lost)', 'sum(ruled)') }} as rule_rate,
        bool_or(has_rule) as has_rule
    from clusters
    group by release, setting
),

sized as (
    select
        variances.*,
        clustering.rule_rate,
        clustering.has_rule,
        {% for rate, inner, outer, flawless, name in [
            ('rate', 'within_groups', 'between_groups', 'clustering.sampled_clusters', 'size'),
            ('expected_rate', 'planned_within', 'planned_between',
                'least(variances.planned, clustering.clusters)', 'planned_size'),
        ] %}
            case
                when round(variances.{{ rate }}, 9) in (0, 1) then {{ flawless }}
                else
                    variances.{{ rate }} * (1 - variances.{{ rate }}) / (
                        variances.{{ inner }} * clustering.within_effect
                        + variances.{{ outer }} * clustering.between_effect
                    )
            end as {{ name }},
        {% endfor %}
        variances.planned > variances.sampled
        and variances.planned >= {{ least_labels }}
        and clustering.clusters >= settings.min_clusters as can_narrow,
        case
            when variances.sampled < {{ least_labels }}
                then 'needs at least {{ least_labels }} human labels with sampling `random`'
            when clustering.sampled_clusters < settings.min_clusters
                then 'needs human labels with sampling `random` on at least '
                    || cast(settings.min_clusters as string) || ' episodes or scenarios'
            when variances.unsampled_verdict is not null
                then 'needs more random labels: none fell on a hand-off that the machine found '
                    || case variances.unsampled_verdict
                        when 1 then 'lost' when 0 then 'intact' else 'in doubt'
                    end
        end as reason
    from variances
    inner join clustering on {{ baton.same_keys('variances', 'clustering', keys) }}
    cross join {{ ref('baton', 'stg_settings') }} as settings
)

select
    release,
    setting,
    handoffs,
    sampled,
    has_rule,
    rule_rate,
    case when reason is null then rate end as corrected_rate,
    case when reason is null then {{ baton.wilson_low('rate', 'size') }} end as ci_low,
    case when reason is null then {{ baton.wilson_high('rate', 'size') }} end as ci_high,
    reason,
    case when can_narrow then cast(planned - sampled as bigint) end as more_labels,
    case
        when can_narrow
            then {{ baton.wilson_high('expected_rate', 'planned_size') }}
                - {{ baton.wilson_low('expected_rate', 'planned_size') }}
    end as planned_width
from sized
