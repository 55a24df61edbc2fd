{# Whether a value of this dimension can be a dose or a reading, and is no date, limit or schedule. #}
{% macro is_reading(dimension) -%}
    (
        {{ dimension }} not in ('duration', 'count', 'date', 'time', 'frequency', 'as_needed', 'words')
        and {{ dimension }} not like 'below %' and {{ dimension }} not like 'above %'
    )
{%- endmacro %}
