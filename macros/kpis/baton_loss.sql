{#
    Baton loss per `keys`, which are columns of core_handoff_verdicts, or release and setting.
    A whole SELECT. An unassessed delegation is left out, as nothing was asked of it, unless it
    is in doubt.
#}
{% macro baton_loss(keys) %}
    with counted_handoffs as (
        select
            verdicts.*,
            episodes.release,
            episodes.setting,
            episodes.cluster_id,
            case when verdicts.status = 'lost' then 1 else 0 end as numerator,
            case when verdicts.status != 'unassessed' then 1 else 0 end as denominator,
            case when verdicts.status = 'unassessed' and verdicts.is_in_doubt then 1 else 0 end as in_doubt
        from {{ ref('baton', 'core_handoff_verdicts') }} as verdicts
        inner join {{ ref('baton', 'core_episodes') }} as episodes
            on verdicts.episode_id = episodes.episode_id
        where verdicts.handoff_type != 'delegation' or verdicts.status != 'unassessed' or verdicts.is_in_doubt
    ),

    loss_estimates as (
        {{ baton.clustered_estimates('counted_handoffs', keys, in_doubt='in_doubt') }}
    ),

    loss_counts as (
        select
            {{ keys | join(', ') }},
            count(*) as handoffs,
            count(case when denominator = 1 then 1 end) as assessed,
            count(case when numerator = 1 then 1 end) as lost,
            count(case when in_doubt = 1 then 1 end) as in_doubt,
            count(case when in_doubt = 1 and is_partial then 1 end) as partial_in_doubt,
            count(case when is_prose then 1 end) as on_prose,
            avg(case when facts_required > 0 and has_content then facts_required end) as facts_per_handoff,
            count(case when denominator = 1 and is_transcript then 1 end) as transcripts,
            count(case when not has_content then 1 end) as without_content,
            count(case when facts_required = 0 then 1 end) as without_facts,
            count(case when facts_omitted > 0 then 1 end) as with_omission,
            count(case when facts_altered > 0 then 1 end) as with_alteration,
            count(case when pickup = 'picked_up' then 1 end) as picked_up,
            count(case when pickup = 'missed' then 1 end) as missed,
            {{ baton.quantile('pickup_minutes', 0.5) }} as median_pickup_minutes
        from counted_handoffs
        group by {{ keys | join(', ') }}
    )

    select
        loss_counts.*,
        loss_estimates.value as baton_loss_rate,
        loss_estimates.ci_low,
        loss_estimates.ci_high,
        coalesce(loss_estimates.leads_with_range, false) as leads_with_range,
        {{ baton.lowest('loss_estimates') }} as lowest_rate,
        {{ baton.highest('loss_estimates') }} as highest_rate,
        loss_estimates.effective_size,
        {{ baton.divide('loss_counts.assessed', 'loss_counts.handoffs') }} as coverage,
        {{ baton.divide('loss_counts.transcripts', 'loss_counts.assessed') }} as transcript_share,
        {{ baton.divide('loss_counts.on_prose', 'loss_counts.assessed + loss_counts.in_doubt') }} as prose_share,
        case
            when loss_counts.assessed > 0 then null
            when loss_counts.in_doubt > 0 then 'needs ' || {{ baton.doubt_cure() }}
            when loss_counts.without_content = loss_counts.handoffs
                then 'needs the content of hand-offs, which these traces do not record, '
                    || 'or baton_lost labels'
            when loss_counts.without_facts = loss_counts.handoffs
                then 'needs facts (a facts file or the setting tool_facts), or baton_lost labels'
            else 'needs hand-offs that have both content and facts, or baton_lost labels'
        end as reason
    from loss_counts
    left join loss_estimates
        on {{ baton.same_keys('loss_counts', 'loss_estimates', keys, nulls_match=true) }}
{% endmacro %}
