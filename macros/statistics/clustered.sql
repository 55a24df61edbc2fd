{#
    A ratio and its interval, where rows of one cluster are not independent. A whole SELECT.

    `rows` names a relation with the `keys`, cluster_id, numerator and denominator, at any grain.
    `is_rate` is SQL over the keys: a rate gets Wilson's interval at its effective size, a mean a
    t interval.
    `is_alone` is SQL for the rows that are each a whole cluster. It only saves grouping them.
    `in_doubt` is SQL for a row's trials in doubt; see doubt.sql. The variance is then the larger
    of the two ends', and the effective size the lower end's.

    Gives one row per keys that has a trial: the keys, numerator, denominator, in_doubt, clusters,
    value, variance, effective_size, ci_low, ci_high and leads_with_range.
#}
{% macro clustered_estimates(rows, keys, is_rate="true", is_alone="false", in_doubt="0") %}
    {%- set keys = keys | join(", ") -%}
    {%- set doubts = "coalesce(" ~ in_doubt ~ ", 0)" -%}
    with cluster_sums as (
        select
            {{ keys }},
            cast(sum(numerator) as double) as numerator,
            cast(sum(denominator) as double) as denominator,
            cast(sum({{ doubts }}) as double) as in_doubt
        from {{ rows }}
        where ({{ is_alone }}) is not true
        group by {{ keys }}, cluster_id
        having sum(denominator + {{ doubts }}) > 0
        {%- if is_alone != "false" %}
        union all
        select {{ keys }}, numerator, denominator, {{ doubts }} as in_doubt
        from {{ rows }}
        where {{ is_alone }} and denominator + {{ doubts }} > 0
        {%- endif %}
    ),

    -- In a cluster, y is the numerator, d is in doubt, and n is all its trials.
    cluster_moments as (
        select
            {{ keys }},
            sum(numerator) as numerator,
            sum(denominator) as denominator,
            sum(in_doubt) as in_doubt,
            count(*) as clusters,
            coalesce(sum(numerator * numerator), 0) as sum_yy,
            coalesce(sum(numerator * in_doubt), 0) as sum_yd,
            coalesce(sum(numerator * (denominator + in_doubt)), 0) as sum_yn,
            sum(in_doubt * in_doubt) as sum_dd,
            sum(in_doubt * (denominator + in_doubt)) as sum_dn,
            sum((denominator + in_doubt) * (denominator + in_doubt)) as sum_nn
        from cluster_sums
        group by {{ keys }}
    ),

    -- Each end is a ratio of its own, in which a cluster has y + as_yes * d.
    doubt_ends as (
        select
            *,
            denominator + in_doubt as trials,
            (coalesce(numerator, 0) + as_yes * in_doubt) / (denominator + in_doubt) as ratio,
            sum_yy + as_yes * (2 * sum_yd + sum_dd) as squares,
            sum_yn + as_yes * sum_dn as products
        from cluster_moments
        cross join (select 0 as as_yes union all select 1 as as_yes) as both_ways
    ),

    -- The sum of (y - ratio * n) squared, multiplied out so that one pass over the rows is enough.
    cluster_totals as (
        select
            *,
            {{ baton.cluster_variance("squares - 2 * ratio * products + ratio * ratio * sum_nn", "squares", "clusters") }}
            / pow(trials, 2) as variance
        from doubt_ends
    ),

    effective_sizes as (
        select
            *,
            case
                when clusters = 1 or ratio in (0, 1) then clusters
                else trials / greatest(1, variance * trials / (ratio * (1 - ratio)))
            end as effective_size,
            {{ baton.t_margin("variance", "clusters") }} as margin
        from cluster_totals
    ),

    interval_ends as (
        select
            *,
            case
                when {{ is_rate }} and as_yes = 0 then {{ baton.wilson_low("ratio", "effective_size") }}
                when {{ is_rate }} then {{ baton.wilson_high("ratio", "effective_size") }}
                else ratio + (2 * as_yes - 1) * margin
            end as interval_end
        from effective_sizes
    )

    select
        {{ keys }},
        max(numerator) as numerator,
        max(denominator) as denominator,
        max(in_doubt) as in_doubt,
        max(clusters) as clusters,
        {{ baton.divide("max(numerator)", "max(denominator)") }} as value,
        max(variance) as variance,
        max(case when as_yes = 0 then effective_size end) as effective_size,
        max(case when as_yes = 0 then interval_end end) as ci_low,
        max(case when as_yes = 1 then interval_end end) as ci_high,
        {{ baton.leads_with_range("min(ratio)", "max(ratio)") }} as leads_with_range
    from interval_ends
    group by {{ keys }}
{% endmacro %}


{#
    G / (G - 1) times a sum of squared residuals; null for one cluster. A sum that is mere rounding
    beside `scale` counts as none, or equal costs would look known to many digits.
#}
{% macro cluster_variance(squares, scale, clusters) -%}
    {{ baton.divide(clusters, clusters ~ " - 1") }}
    * case when {{ squares }} > 1e-10 * {{ scale }} then {{ squares }} else 0 end
{%- endmacro %}


{# The same as an aggregate, over rows that each hold one cluster's residual. #}
{% macro cluster_spread(residual, scale) -%}
    {{ baton.cluster_variance("sum(pow(" ~ residual ~ ", 2))", "sum(pow(" ~ scale ~ ", 2))", "count(*)") }}
{%- endmacro %}


{# On each row, the ratio of two sums over all rows with its `keys`. #}
{% macro ratio_over(numerator, denominator, keys) -%}
    {{ baton.divide(
        "sum(" ~ numerator ~ ") over (partition by " ~ keys ~ ")",
        "sum(" ~ denominator ~ ") over (partition by " ~ keys ~ ")"
    ) }}
{%- endmacro %}
