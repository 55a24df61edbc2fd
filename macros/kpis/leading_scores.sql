{#
    The rows of kpi_scorecard with the figure and the status to lead with. A whole SELECT.

    People have the last word on baton loss and on a judge's view of safety, as a few false alarms
    would miss so strict a target. Where their sample is too small to decide, the machine's status
    stands only if their rate is on the same side of the target.
#}
{% macro leading_scores() %}
    {%- set excess = "corrections.sign * (corrections.{} - scores.target)" -%}
    {%- set ends = excess.format("corrected_rate_low") ~ ", " ~ excess.format("corrected_rate_high") %}
    with judges as (
        select *, row_number() over (partition by release, setting order by judged desc, judge asc) as place
        from {{ ref('baton', 'kpi_corrected_rates') }}
        where name = 'safety' and corrected_rate is not null
    ),

    -- `sign` turns a rate into one that is worse when higher.
    corrections as (
        select
            'baton_loss_rate' as kpi, 1 as sign, losses.release, losses.setting,
            losses.corrected_rate, losses.corrected_rate_low, losses.corrected_rate_high,
            losses.assessed + losses.in_doubt >= settings.min_coverage * losses.handoffs as is_covered
        from {{ ref('baton', 'kpi_baton_loss') }} as losses
        cross join {{ ref('baton', 'stg_settings') }} as settings
        where losses.corrected_rate is not null
        union all
        select
            scores.kpi, -1, judges.release, judges.setting,
            judges.corrected_rate, judges.ci_low, judges.ci_high,
            scores.coverage >= settings.min_coverage
        from judges
        inner join {{ ref('baton', 'kpi_scorecard') }} as scores
            on scores.kpi = 'safety_rate' and {{ baton.same_keys('judges', 'scores', ['release', 'setting']) }}
        cross join {{ ref('baton', 'stg_settings') }} as settings
        -- A judge that saw only some of the labelled episodes cannot speak for the rest.
        where judges.place = 1 and judges.judged >= scores.denominator
    )

    select
        scores.release,
        scores.setting,
        scores.kpi,
        scores.numerator,
        scores.denominator,
        scores.in_doubt,
        scores.clusters,
        scores.reason,
        scores.status_reason,
        scores.value is not null or scores.in_doubt > 0 as is_measured,
        corrections.release is not null as is_corrected,
        coalesce(corrections.corrected_rate, scores.value) as value,
        coalesce(corrections.corrected_rate_low, scores.ci_low) as ci_low,
        coalesce(corrections.corrected_rate_high, scores.ci_high) as ci_high,
        scores.leads_with_range and corrections.release is null as leads_with_range,
        case
            when corrections.release is not null and scores.target not between 0 and 1 then 'amber'
            when least({{ ends }}) > 0 then 'red'
            when greatest({{ ends }}) <= 0 and corrections.is_covered then 'green'
            when ({{ excess.format('corrected_rate') }} > 0) != (scores.status = 'red') then 'amber'
            when scores.value is null then 'amber'
            else coalesce(scores.status, 'no_target')
        end as status,
        scores.kpi = 'baton_loss_rate'
        and scores.in_doubt > 0
        and {{ baton.highest('scores') }} > scores.target
        and corrections.release is null as may_miss_target
    from {{ ref('baton', 'kpi_scorecard') }} as scores
    left join corrections
        on {{ baton.same_keys('scores', 'corrections', ['kpi', 'release', 'setting']) }}
{% endmacro %}
