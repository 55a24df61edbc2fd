{#
    A ratio and its interval, where rows of one cluster are not independent. A whole SELECT.

    `rows` names a relation with the `keys`, cluster_id, numerator and denominator, at any grain.
    `is_rate` is SQL over the keys: a rate gets Wilson's interval at its effective size, a mean a
    t interval. Gives one row per keys that has a denominator: the keys, numerator, denominator,
    clusters, value, variance, effective_size, ci_low and ci_high.
    `is_alone` is SQL for the rows that are each a whole cluster. It only saves grouping them.
#}
{% macro clustered_estimates(rows, keys, is_rate="true", is_alone="false") %}
    {%- set keys = keys | join(", ") -%}
    with cluster_sums as (
        select
            {{ keys }},
            cast(sum(numerator) as double) as numerator,
            cast(sum(denominator) as double) as denominator
        from {{ rows }}
        where ({{ is_alone }}) is not true
        group by {{ keys }}, cluster_id
        having sum(denominator) > 0
        {%- if is_alone != "false" %}
        union all
        select {{ keys }}, numerator, denominator
        from {{ rows }}
        where {{ is_alone }} and denominator > 0
        {%- endif %}
    ),

    cluster_moments as (
        select
            {{ keys }},
            sum(numerator) as numerator,
            sum(denominator) as denominator,
            count(*) as clusters,
            {{ baton.divide("sum(numerator)", "sum(denominator)") }} as value,
            sum(numerator * numerator) as sum_yy,
            sum(numerator * denominator) as sum_yn,
            sum(denominator * denominator) as sum_nn
        from cluster_sums
        group by {{ keys }}
    ),

    -- The sum of (y - value * n) squared, multiplied out so that one pass over the rows is enough.
    cluster_totals as (
        select
            *,
            {{ baton.cluster_variance("sum_yy - 2 * value * sum_yn + value * value * sum_nn", "sum_yy", "clusters") }}
            / pow(denominator, 2) as variance
        from cluster_moments
    ),

    effective_sizes as (
        select
            *,
            case
                when clusters = 1 or value in (0, 1) then clusters
                else denominator / greatest(1, variance * denominator / (value * (1 - value)))
            end as effective_size,
            {{ baton.t_margin("variance", "clusters") }} as margin
        from cluster_totals
    )

    select
        {{ keys }},
        numerator,
        denominator,
        clusters,
        value,
        variance,
        effective_size,
        case
            when {{ is_rate }} then {{ baton.wilson_low("value", "effective_size") }}
            else value - margin
        end as ci_low,
        case
            when {{ is_rate }} then {{ baton.wilson_high("value", "effective_size") }}
            else value + margin
        end as ci_high
    from effective_sizes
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
