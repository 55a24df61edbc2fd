{# Whether a row of int_note_mentions, named by its alias, surely gives a dose or a reading. #}
{% macro has_sure_value(mention) -%}
    case
        when {{ mention }}.kind = 'drug' then {{ mention }}.dimension in ('mass', 'units', 'meq')
        when {{ mention }}.name = 'blood pressure' then {{ mention }}.dimension = 'pressure'
        {#- `"k": 5` and `"temperature": 0.7` are a program's settings. #}
        when {{ mention }}.dimension = 'number'
            then (length({{ mention }}.word) > 1 or {{ mention }}.figure not like '%.0')
                and ({{ mention }}.item = 'lab' or cast({{ mention }}.figure as double) >= 5)
        else {{ mention }}.figure is not null and {{ baton.is_reading(mention ~ ".dimension") }}
    end
{%- endmacro %}
