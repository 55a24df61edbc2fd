{#
    Follows a FROM item and gives one row per element of `list`, as `<alias>.element` and
    `<alias>.place`, counted from 1.
#}
{% macro join_elements(list, alias) -%}
    {{ adapter.dispatch("join_elements", "baton")(list, alias) }}
{%- endmacro %}

{% macro default__join_elements(list, alias) -%}
    cross join lateral (
        select
            unnest({{ list }}) as element,
            generate_subscripts({{ list }}, 1) as place
    ) as {{ alias }}
{%- endmacro %}

{% macro spark__join_elements(list, alias) -%}
    cross join lateral {{ baton.spark_rows_with_place(list) }} as {{ alias }} (element, place)
{%- endmacro %}


{# In a SELECT list, at most once: one row per element. Cheaper than `join_elements`. #}
{% macro explode(list) -%}
    {{ adapter.dispatch("explode", "baton")(list) }}
{%- endmacro %}

{% macro default__explode(list) -%}
    unnest({{ list }})
{%- endmacro %}

{% macro spark__explode(list) -%}
    explode({{ list }})
{%- endmacro %}


{# The same, with each element's place in the list. #}
{% macro explode_with_place(list, element, place) -%}
    {{ adapter.dispatch("explode_with_place", "baton")(list, element, place) }}
{%- endmacro %}

{% macro default__explode_with_place(list, element, place) -%}
    unnest({{ list }}) as {{ element }},
    generate_subscripts({{ list }}, 1) as {{ place }}
{%- endmacro %}

{% macro spark__explode_with_place(list, element, place) -%}
    {{ baton.spark_rows_with_place(list) }} as ({{ element }}, {{ place }})
{%- endmacro %}


{% macro spark_rows_with_place(list) -%}
    inline(transform({{ list }}, (_element, _before) -> struct(_element, _before + 1L)))
{%- endmacro %}


{# The whole numbers from `first` to `last`, as a list; empty if there are none. #}
{% macro integers(first, last) -%}
    {{ adapter.dispatch("integers", "baton")(first, last) }}
{%- endmacro %}

{% macro default__integers(first, last) -%}
    generate_series(cast({{ first }} as bigint), cast({{ last }} as bigint))
{%- endmacro %}

{% macro spark__integers(first, last) -%}
    if({{ first }} > {{ last }}, array(), sequence(cast({{ first }} as bigint), cast({{ last }} as bigint)))
{%- endmacro %}


{% macro list_size(list) -%}
    {{ adapter.dispatch("list_size", "baton")(list) }}
{%- endmacro %}

{% macro default__list_size(list) -%}
    len({{ list }})
{%- endmacro %}

{% macro spark__list_size(list) -%}
    cast(array_size({{ list }}) as bigint)
{%- endmacro %}


{# Counted from 1; null past the end. #}
{% macro list_element(list, place) -%}
    {{ adapter.dispatch("list_element", "baton")(list, place) }}
{%- endmacro %}

{% macro default__list_element(list, place) -%}
    list_extract({{ list }}, {{ place }})
{%- endmacro %}

{% macro spark__list_element(list, place) -%}
    try_element_at({{ list }}, cast({{ place }} as int))
{%- endmacro %}


{# The expression `found` for each `item` of the list, in order, less the nulls. #}
{% macro list_of(found, item, list) -%}
    {{ adapter.dispatch("list_of", "baton")(found, item, list) }}
{%- endmacro %}

{% macro default__list_of(found, item, list) -%}
    list_filter(list_transform({{ list }}, lambda {{ item }}: {{ found }}), lambda kept: kept is not null)
{%- endmacro %}

{% macro spark__list_of(found, item, list) -%}
    array_compact(transform({{ list }}, {{ item }} -> {{ found }}))
{%- endmacro %}


{# The texts of a list as one text. #}
{% macro join_list(list, separator) -%}
    {{ adapter.dispatch("join_list", "baton")(list, separator) }}
{%- endmacro %}

{% macro default__join_list(list, separator) -%}
    array_to_string({{ list }}, {{ baton.text_literal(separator) }})
{%- endmacro %}

{% macro spark__join_list(list, separator) -%}
    array_join({{ list }}, {{ baton.text_literal(separator) }})
{%- endmacro %}


{# How many leading items of the list `wanted` occur in `list` in their order. Both hold bigints. #}
{% macro found_in_order(list, wanted) -%}
    {{ adapter.dispatch("found_in_order", "baton")(list, wanted) }}
{%- endmacro %}

{% macro default__found_in_order(list, wanted) -%}
    list_reduce(
        {{ list }},
        lambda found, item: found + case when {{ wanted }}[found + 1] = item then 1 else 0 end,
        cast(0 as bigint)
    )
{%- endmacro %}

{% macro spark__found_in_order(list, wanted) -%}
    aggregate({{ list }}, 0L, (found, item) -> found + if(get({{ wanted }}, int(found)) = item, 1, 0))
{%- endmacro %}


{# Null where the key is absent. #}
{% macro map_value(map, key) -%}
    {{ adapter.dispatch("map_value", "baton")(map, key) }}
{%- endmacro %}

{% macro default__map_value(map, key) -%}
    map_extract_value({{ map }}, {{ key }})
{%- endmacro %}

{% macro spark__map_value(map, key) -%}
    try_element_at({{ map }}, {{ key }})
{%- endmacro %}
