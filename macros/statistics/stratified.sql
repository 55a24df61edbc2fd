{#
    How much clusters widen a variance, at least 1. An aggregate over rows that each hold one
    cluster: the sum of its residuals, the sum of their squares, and their number.
#}
{% macro design_effect(residual, squares, size) -%}
    {%- set clusters = "count(case when " ~ size ~ " > 0 then 1 end)" -%}
    greatest(1, {{ baton.divide(
        baton.cluster_variance("sum(pow(" ~ residual ~ ", 2))", "0", clusters),
        baton.cluster_variance("sum(" ~ squares ~ ")", "0", "sum(" ~ size ~ ")")
    ) }})
{%- endmacro %}


{#
    The variance that sampling a stratum adds to a stratified rate. Half a case each way keeps a
    small sample that happens to be unanimous from looking certain.
#}
{% macro stratum_variance(share, yes, sampled) -%}
    {%- set eased = "((" ~ yes ~ " + 0.5e0) / (" ~ sampled ~ " + 1))" -%}
    {{ baton.divide("pow(" ~ share ~ ", 2) * " ~ eased ~ " * (1 - " ~ eased ~ ")", sampled) }}
{%- endmacro %}
