{# A lower-case word less what languages spell differently: "hidroclorotiazida" meets its English. #}
{% macro folded(word) -%}
    {%- set plain = "replace(translate(" ~ word ~ ", 'áàâãäéèêíìóòôõöúùüñçy', 'aaaaaeeeiiooooouuunci'), 'ph', 'f')" -%}
    {{ baton.regex_replace("replace(" ~ plain ~ ", 'h', '')", "^(.{4,}?)(?:ium|io|[aeo])?s?$", "\\1") }}
{%- endmacro %}
