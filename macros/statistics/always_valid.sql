{#
    How much wider than the ordinary interval is one that holds however often it is looked at: the
    normal-mixture confidence sequence, which 7.9362 tunes to be narrowest near the `planned` size.
#}
{% macro always_valid_widening(size, planned) -%}
    {%- set progress = "(7.9362e0 * " ~ baton.divide("nullif(" ~ size ~ ", 0)", planned) ~ ")" -%}
    (sqrt(2 * (1 + 1 / {{ progress }}) * ln(sqrt({{ progress }} + 1) / 0.05e0)) / {{ baton.z() }})
{%- endmacro %}
