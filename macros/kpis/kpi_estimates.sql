{#
    `clustered_estimates` of catalog KPIs, each as the rate or mean that the catalog says it is.
    `rows` has at most one row per episode and `keys`, which must include kpi.
#}
{% macro kpi_estimates(rows, keys) %}
    {{ baton.clustered_estimates(
        rows,
        keys,
        is_rate="kpi in (select rates.kpi from " ~ ref("baton", "kpi_catalog") ~ " as rates where rates.statistic = 'rate')",
        is_alone="setting = 'production'",
        in_doubt="in_doubt",
    ) }}
{% endmacro %}


{# Why a row of `clustered_estimates`, named by its alias if it has one, has no value or interval. #}
{% macro no_interval_reason(estimate=none, statistic="'mean'") -%}
    {%- set prefix = estimate ~ "." if estimate else "" -%}
    case
        when {{ prefix }}denominator = 0 then 'needs ' || {{ baton.doubt_cure() }}
        when {{ prefix }}ci_low is not null then null
        when {{ statistic }} = 'rate' then 'needs another unit in kpi_catalog: a share lies from 0 to 1'
        when {{ prefix }}clusters = 1 then 'needs a second scenario or episode for an interval'
        else 'needs results that vary: there is no spread to draw an interval from'
    end
{%- endmacro %}
