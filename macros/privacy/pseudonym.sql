{#
    What stands for a patient or an encounter in a mart. `secret` is the column of stg_warehouse,
    so that the secret itself never enters compiled SQL.
#}
{% macro pseudonym(id, secret) -%}
    substr({{ baton.sha256(secret ~ " || " ~ baton.sha256(secret ~ " || " ~ id)) }}, 1, 24)
{%- endmacro %}


{# The numbers of six digits or more that end a word of an id, as in `chat_mrn004127`. #}
{% macro record_numbers(id) -%}
    {{ baton.regex_extract_all("lower(replace(" ~ id ~ ", '_', ' '))", "\\b[a-z]*([0-9]{6,})\\b", 1) }}
{%- endmacro %}


{# Whether a text holds an id. A short id must stand as a word, or `7` would be in most texts. #}
{% macro holds_id(text, id) -%}
    {%- set separators = "[^\\pL\\pN]+" -%}
    case
        when length({{ id }}) >= 4 then instr(lower({{ text }}), lower({{ id }})) > 0
        when {{ id }} is not null then instr(
            ' ' || {{ baton.regex_replace("lower(" ~ text ~ ")", separators, " ") }} || ' ',
            ' ' || {{ baton.regex_replace("lower(" ~ id ~ ")", separators, " ") }} || ' '
        ) > 0
    end
{%- endmacro %}
