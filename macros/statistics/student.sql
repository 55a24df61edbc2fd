{#
    Student's t for a 95% interval. From 10 degrees of freedom up it is the Cornish-Fisher series.
    Below, where that falls short, it is a cubic in 1 / degrees fitted to ln t, good to 0.1%.
#}
{% macro t(degrees) -%}
    {%- set z = baton.z() -%}
    {%- set inverse = baton.divide(1, degrees) -%}
    case
        when {{ degrees }} >= 10 then {{ z }} + {{ inverse }} * (
            (pow({{ z }}, 3) + {{ z }}) / 4
            + {{ inverse }} * (5 * pow({{ z }}, 5) + 16 * pow({{ z }}, 3) + 3 * {{ z }}) / 96
        )
        when {{ degrees }} >= 1 then exp(
            0.67534e0 + {{ inverse }} * (1.17424e0 + {{ inverse }} * (0.88236e0 - {{ inverse }} * 0.18912e0))
        )
    end
{%- endmacro %}


{# Half the width of a t interval. Null where the clusters show no spread to measure it by. #}
{% macro t_margin(variance, clusters) -%}
    ({{ baton.t(clusters ~ " - 1") }} * sqrt(nullif({{ variance }}, 0)))
{%- endmacro %}


{# The two-sided p-value of a normal statistic (Abramowitz and Stegun, 26.2.19). #}
{% macro normal_p_value(statistic) -%}
    pow(1
        {%- for weight in [4.98673470e-2, 2.11410061e-2, 3.2776263e-3, 3.80036e-5, 4.88906e-5, 5.3830e-6] %}
        + {{ "%.9e" | format(weight) }} * pow(abs({{ statistic }}), {{ loop.index }})
        {%- endfor %}, -16)
{%- endmacro %}


{#
    The two-sided p-value of a t statistic: exact for one or two degrees of freedom, and beyond
    them by way of Hill's transformation to a normal statistic. Pass columns: both are repeated.
#}
{% macro t_p_value(statistic, degrees) -%}
    {%- set squared = "((" ~ degrees ~ " - 0.5e0) * ln(1 + pow(" ~ statistic ~ ", 2) / (" ~ degrees ~ ")))" -%}
    case
        when {{ degrees }} = 1 then 1 - 2 * atan(abs({{ statistic }})) / pi()
        when {{ degrees }} = 2 then 1 - abs({{ statistic }}) / sqrt(2 + pow({{ statistic }}, 2))
        when {{ degrees }} > 2 then {{ baton.normal_p_value(
            "sqrt" ~ squared ~ " * (1 + (" ~ squared ~ " + 3) / (48 * pow(" ~ degrees ~ " - 0.5e0, 2)))"
        ) }}
    end
{%- endmacro %}
