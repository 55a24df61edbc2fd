{#
    A trial in doubt could be a yes or a no. It is in neither the numerator nor the denominator, but
    in a third sum, in_doubt. The rate is then known only to lie between two ends: all of them no,
    and all of them yes. Intervals reach outwards from those ends, and verdicts hold at both.
#}

{# The ends for a row, named by its alias, that has numerator, denominator, in_doubt and value. #}
{% macro lowest(row) -%}
    {{ baton.doubt_end(row, 0) }}
{%- endmacro %}


{% macro highest(row) -%}
    {{ baton.doubt_end(row, 1) }}
{%- endmacro %}


{% macro doubt_end(row, as_yes) -%}
    case
        when {{ row }}.in_doubt > 0
            then (coalesce({{ row }}.numerator, 0) + {{ as_yes }}e0 * {{ row }}.in_doubt)
                / ({{ row }}.denominator + {{ row }}.in_doubt)
        else {{ row }}.value
    end
{%- endmacro %}


{# The least that a change between these ends can be, with its sign: 0 if it could go either way. #}
{% macro sure_change(lowest, highest) -%}
    case
        when {{ lowest }} > 0 then {{ lowest }}
        when {{ highest }} < 0 then {{ highest }}
        when {{ lowest }} <= 0 then 0
    end
{%- endmacro %}


{#
    Whether the ends are over a tenth apart. What is decided is no fair sample of what is in doubt,
    so outputs then show the interval in place of the figure.
#}
{% macro leads_with_range(lowest, highest) -%}
    coalesce(round({{ highest }} - ({{ lowest }}), 9) > 0.1e0, false)
{%- endmacro %}


{% macro doubt_cure() -%}
    'a second reading of the facts in doubt (`baton judge facts` or `baton review facts`)'
{%- endmacro %}
