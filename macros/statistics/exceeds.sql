{#
    Whether a rate among `size` independent trials is clearly above `limit`, when `tests` such rates
    are looked at together. If all are on the limit, one is picked about 2.5% of the time at most.

    It is the likelihood ratio test, less half a case, with Bonferroni's correction. Wilson's bound
    would take one loss in one trial for proof. Pass columns: all are repeated.
#}
{% macro clearly_exceeds(rate, size, limit, tests) -%}
    {%- set eased = "(" ~ rate ~ " - " ~ baton.divide("0.5e0", size) ~ ")" -%}
    {%- set deviance -%}
        2 * {{ size }} * (
            {{ eased }} * ln({{ baton.divide(eased, limit) }})
            + (1 - {{ eased }}) * ln({{ baton.divide("1 - " ~ eased, "1 - " ~ limit) }})
        )
    {%- endset -%}
    case
        when {{ limit }} = 0 then {{ rate }} > 0
        when {{ limit }} > 0 and {{ eased }} > {{ limit }}
            then {{ tests }} * {{ baton.normal_p_value("sqrt(abs(" ~ deviance ~ "))") }} < 0.05
        else false
    end
{%- endmacro %}
