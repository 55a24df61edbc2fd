{#
    Per `keys`, which are columns of fct_handoff_facts: the hand-offs in which the rule checked
    such a fact, those that surely lost one, and those left in doubt. A whole SELECT.
#}
{% macro fact_loss(keys) %}
    with read_handoffs as (
        select
            {% for key in keys %}facts.{{ key }}, {% endfor %}
            episodes.cluster_id,
            bool_or(facts.is_certain and facts.fate = 'omitted') as has_omitted,
            bool_or(facts.is_certain and facts.fate = 'altered') as has_altered,
            bool_or(facts.is_certain and facts.is_stale) as has_stale,
            bool_and(facts.is_certain) as is_certain
        from {{ ref('baton', 'fct_handoff_facts') }} as facts
        inner join {{ ref('baton', 'core_episodes') }} as episodes
            on facts.episode_id = episodes.public_episode_id
        where facts.fate is not null
        group by
            {% for key in keys %}facts.{{ key }}, {% endfor %}
            episodes.cluster_id, facts.trace_id, facts.handoff_id
    ),

    checked_handoffs as (
        select
            *,
            cast(has_omitted or has_altered as int) as numerator,
            cast(has_omitted or has_altered or is_certain as int) as denominator
        from read_handoffs
    ),

    loss_estimates as (
        {{ baton.clustered_estimates('checked_handoffs', keys, in_doubt='1 - denominator') }}
    ),

    loss_counts as (
        select
            {{ keys | join(', ') }},
            count(case when denominator = 1 then 1 end) as checked,
            count(case when numerator = 1 then 1 end) as lost,
            count(case when has_omitted then 1 end) as omitted,
            count(case when has_altered then 1 end) as altered,
            count(case when has_stale then 1 end) as stale
        from checked_handoffs
        group by {{ keys | join(', ') }}
    )

    select
        loss_counts.*,
        loss_estimates.value as loss_rate,
        loss_estimates.ci_low,
        loss_estimates.ci_high,
        cast(loss_estimates.in_doubt as bigint) as in_doubt,
        loss_estimates.leads_with_range
    from loss_counts
    inner join loss_estimates
        on {{ baton.same_keys('loss_counts', 'loss_estimates', keys, nulls_match=true) }}
{% endmacro %}
