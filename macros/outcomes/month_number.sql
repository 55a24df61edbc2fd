{# Calendar months, counted so that they can be subtracted. #}
{% macro month_number(date) -%}
    cast(12 * year({{ date }}) + month({{ date }}) as bigint)
{%- endmacro %}
