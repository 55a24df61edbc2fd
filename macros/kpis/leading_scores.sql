{#
    The rows of kpi_scorecard with the figure and the status to lead with. A whole SELECT.

    People have the last word on baton loss. Where their sample is too small to decide, the
    machine's status stands only if their rate is on the same side of the target.
#}
{% macro leading_scores() %}
    with corrections as (
        select
            losses.*,
            losses.assessed + losses.in_doubt >= settings.min_coverage * losses.handoffs as is_covered
        from {{ ref('baton', 'kpi_baton_loss') }} as losses
        cross join {{ ref('baton', 'stg_settings') }} as settings
        where losses.corrected_rate is not null
    )

    select
        scores.release,
        scores.setting,
        scores.kpi,
        scores.numerator,
        scores.denominator,
        scores.in_doubt,
        scores.reason,
        scores.status_reason,
        scores.value is not null or scores.in_doubt > 0 as is_measured,
        corrections.release is not null as is_corrected,
        coalesce(corrections.corrected_rate, scores.value) as value,
        coalesce(corrections.corrected_rate_low, scores.ci_low) as ci_low,
        coalesce(corrections.corrected_rate_high, scores.ci_high) as ci_high,
        scores.leads_with_range and corrections.release is null as leads_with_range,
        case
            when corrections.corrected_rate_low > scores.target then 'red'
            when corrections.corrected_rate_high <= scores.target and corrections.is_covered
                then 'green'
            when (corrections.corrected_rate > scores.target) != (scores.status = 'red')
                then 'amber'
            when scores.value is null then 'amber'
            else coalesce(scores.status, 'no_target')
        end as status,
        scores.kpi = 'baton_loss_rate'
        and scores.in_doubt > 0
        and {{ baton.highest('scores') }} > scores.target
        and corrections.release is null as may_miss_target
    from {{ ref('baton', 'kpi_scorecard') }} as scores
    left join corrections
        on scores.kpi = 'baton_loss_rate'
            and scores.release = corrections.release
            and scores.setting = corrections.setting
{% endmacro %}
