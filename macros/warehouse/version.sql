{# dbt does not tell a package its own version. A test keeps this equal to pyproject.toml's. #}
{% macro version() -%}
    0.2.0
{%- endmacro %}
