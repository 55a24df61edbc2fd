{#
    The difference of two ratios over the clusters that both have. A whole SELECT.

    `rows` names a relation with one row per `keys` and cluster: numerator, denominator and
    in_doubt, and the same three with the prefix baseline_. Gives the keys, then the columns of
    `unpaired_difference`.
#}
{% macro paired_differences(rows, keys) %}
    {%- set keys = keys | join(", ") -%}
    {%- set within = keys ~ ", as_yes" -%}
    -- The difference is at an end when one side's doubt counts as yes, and the other's as no.
    with doubt_ends as (
        select
            *,
            coalesce(numerator, 0) + as_yes * coalesce(in_doubt, 0) as yes,
            denominator + coalesce(in_doubt, 0) as trials,
            coalesce(baseline_numerator, 0) + (1 - as_yes) * coalesce(baseline_in_doubt, 0) as baseline_yes,
            baseline_denominator + coalesce(baseline_in_doubt, 0) as baseline_trials
        from {{ rows }}
        cross join (select 0 as as_yes union all select 1 as as_yes) as both_ways
    ),

    shared_clusters as (
        select
            *,
            {{ baton.ratio_over("yes", "trials", within) }} as ratio,
            {{ baton.ratio_over("baseline_yes", "baseline_trials", within) }} as baseline_ratio,
            sum(trials) over (partition by {{ within }}) as total,
            sum(baseline_trials) over (partition by {{ within }}) as baseline_total
        from doubt_ends
        where trials > 0 and baseline_trials > 0
    ),

    paired_residuals as (
        select
            *,
            (yes - ratio * trials) / total
            - (baseline_yes - baseline_ratio * baseline_trials) / baseline_total as residual,
            abs(yes) / total + abs(baseline_yes) / baseline_total as scale
        from shared_clusters
    ),

    paired_ends as (
        select
            {{ keys }},
            {{ baton.divide("sum(numerator)", "sum(denominator)") }} as value,
            {{ baton.divide("sum(baseline_numerator)", "sum(baseline_denominator)") }} as baseline_value,
            max(ratio) - max(baseline_ratio) as difference,
            {{ baton.cluster_spread("residual", "scale") }} as variance,
            count(*) as clusters
        from paired_residuals
        group by {{ within }}
    )

    select
        {{ keys }},
        max(value) as value,
        max(baseline_value) as baseline_value,
        max(value) - max(baseline_value) as difference,
        min(difference) as lowest_difference,
        max(difference) as highest_difference,
        max(variance) as variance,
        max(clusters) as clusters
    from paired_ends
    group by {{ keys }}
{% endmacro %}


{# Columns for a SELECT that joins two independent rows of `clustered_estimates`, by their aliases. #}
{% macro unpaired_difference(estimate, baseline) -%}
    {{ estimate }}.value,
    {{ baseline }}.value as baseline_value,
    {{ estimate }}.value - {{ baseline }}.value as difference,
    {{ baton.lowest(estimate) }} - {{ baton.highest(baseline) }} as lowest_difference,
    {{ baton.highest(estimate) }} - {{ baton.lowest(baseline) }} as highest_difference,
    {{ estimate }}.variance + {{ baseline }}.variance as variance,
    least(coalesce({{ estimate }}.clusters, 0), coalesce({{ baseline }}.clusters, 0)) as clusters
{%- endmacro %}


{# A difference, or an end of its interval. Two shares are at most 1 apart. #}
{% macro possible_difference(difference, is_share="unit = 'share'") -%}
    case
        when {{ is_share }} and abs({{ difference }}) > 1 then sign({{ difference }})
        else {{ difference }}
    end
{%- endmacro %}


{#
    Tests differences. A whole SELECT.

    `rows` names a relation with lowest_difference, highest_difference, variance, clusters, unit and
    min_clusters. Adds ci_low, ci_high, leads_with_range, p_value, adjusted_p_value (Holm's, among
    the rows that share the columns in `family`) and is_significant. Only the part of a difference
    that doubt cannot explain is tested. With too few clusters or no variance, a row is not tested.
#}
{% macro tested_differences(rows, family) %}
    {%- set family = family | join(", ") -%}
    {%- set sure = baton.sure_change("lowest_difference", "highest_difference") -%}
    {%- set margin = baton.t_margin("variance", "clusters") -%}
    with t_statistics as (
        select
            *,
            {{ baton.possible_difference("lowest_difference - " ~ margin) }} as ci_low,
            {{ baton.possible_difference("highest_difference + " ~ margin) }} as ci_high,
            {{ baton.leads_with_range("lowest_difference", "highest_difference") }} as leads_with_range,
            case
                when clusters >= min_clusters then {{ baton.divide(sure, "sqrt(variance)") }}
            end as t_statistic
        from {{ rows }}
    ),

    p_values as (
        select
            *,
            {{ baton.t_p_value("t_statistic", "clusters - 1") }} as p_value
        from t_statistics
    ),

    holm_steps as (
        select
            *,
            p_value * (
                count(p_value) over (partition by {{ family }})
                - rank() over (partition by {{ family }} order by p_value nulls last) + 1
            ) as holm_step
        from p_values
    ),

    holm as (
        select
            *,
            case
                when p_value is not null
                    then least(1, max(holm_step) over (partition by {{ family }} order by p_value nulls last))
            end as adjusted_p_value
        from holm_steps
    )

    select
        *,
        coalesce(adjusted_p_value < 0.05, false) as is_significant
    from holm
{% endmacro %}
