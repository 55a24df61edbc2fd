{#
    A name as marts may show it. If it holds a known record number, each of its long numbers becomes
    a keyed hash in letters, so that two names stay two and two spellings of one stay one.
    `known` is the model that lists the numbers. A dbt unit test is not given it, and masks nothing.
#}
{% macro masked(text, known="core_record_numbers", numbers=none) -%}
    {%- if execute and not graph.sources -%}
        {{ return(text) }}
    {%- endif -%}
    {%- set secret = "(select max(secret) from " ~ ref("baton", "stg_warehouse") ~ ")" -%}
    {%- set numbers = numbers or baton.regex_extract_all(text, "[0-9]{6,}") -%}
    {%- set hash = baton.pseudonym(baton.join_list(numbers, " "), secret) -%}
    case
        {#- The first two are looked up. A name with more is no ordinary name. #}
        when {{ baton.list_size(numbers) }} > 2
            {%- for place in [1, 2] %}
            or {{ baton.pseudonym(baton.list_element(numbers, place), secret) }}
                in (select number_hash from {{ ref("baton", known) }})
            {%- endfor %}
            then replace(
                {{ baton.regex_replace(text, "[0-9]{6,}", "#<>") }},
                '<>',
                translate(substr({{ hash }}, 1, 10), '0123456789', 'ghijklmnop')
            )
        else {{ text }}
    end
{%- endmacro %}


{# Likewise a trace's or a span's id, in which a number must end a word, as most are random hex. #}
{% macro masked_id(id) -%}
    {{ baton.masked(id, numbers=baton.record_numbers(id)) }}
{%- endmacro %}
