{# The distinct values that are not null, sorted and joined. Null if there are none. #}
{% macro join_distinct(text, separator=", ") -%}
    {{ adapter.dispatch("join_distinct", "baton")(text, separator) }}
{%- endmacro %}

{% macro default__join_distinct(text, separator) -%}
    string_agg(distinct {{ text }}, {{ baton.text_literal(separator) }} order by {{ text }})
{%- endmacro %}

{% macro spark__join_distinct(text, separator) -%}
    {#- Spark's own listagg fails beside a count(distinct). -#}
    if(count({{ text }}) > 0, {{ baton.join_list("sort_array(collect_set(" ~ text ~ "))", separator) }}, null)
{%- endmacro %}


{# The values that are not null, joined in the order of `sort_key`. #}
{% macro join_in_order(text, sort_key, separator=", ") -%}
    {{ adapter.dispatch("join_in_order", "baton")(text, sort_key, separator) }}
{%- endmacro %}

{% macro default__join_in_order(text, sort_key, separator) -%}
    string_agg({{ text }}, {{ baton.text_literal(separator) }} order by {{ sort_key }})
{%- endmacro %}

{% macro spark__join_in_order(text, sort_key, separator) -%}
    if(count({{ text }}) > 0, {{ baton.join_list(baton.list_in_order(text, sort_key), separator) }}, null)
{%- endmacro %}


{# The values as a list, in the order of `sort_key`, which may not be null. #}
{% macro list_in_order(value, sort_key) -%}
    {{ adapter.dispatch("list_in_order", "baton")(value, sort_key) }}
{%- endmacro %}

{% macro default__list_in_order(value, sort_key) -%}
    list({{ value }} order by {{ sort_key }})
{%- endmacro %}

{% macro spark__list_in_order(value, sort_key) -%}
    sort_array(collect_list(named_struct('sort_key', struct({{ sort_key }}), 'value', {{ value }}))).value
{%- endmacro %}


{# The known value with the lowest `sort_key`; of several, the lowest value. #}
{% macro first_known(value, sort_key) -%}
    {{ adapter.dispatch("first_known", "baton")(value, sort_key) }}
{%- endmacro %}

{% macro default__first_known(value, sort_key) -%}
    (min({'sort_key': {{ sort_key }}, 'value': {{ value }} }) filter (where {{ value }} is not null)).value
{%- endmacro %}

{% macro spark__first_known(value, sort_key) -%}
    (
        min(named_struct('is_last', ({{ sort_key }}) is null, 'sort_key', {{ sort_key }}, 'value', {{ value }}))
        filter (where {{ value }} is not null)
    ).value
{%- endmacro %}


{# The interpolated quantile. Those that name the same shares in `among` are found in one pass. #}
{% macro quantile(value, share, among=none) -%}
    {%- set shares = among or [share] -%}
    {{ baton.list_element(adapter.dispatch("quantiles", "baton")(value, shares), shares.index(share) + 1) }}
{%- endmacro %}

{% macro default__quantiles(value, shares) -%}
    quantile_cont({{ value }}, [{{ shares | join(", ") }}])
{%- endmacro %}

{% macro spark__quantiles(value, shares) -%}
    percentile({{ value }}, array({{ shares | join(", ") }}))
{%- endmacro %}


{# The value in the first row of a window that meets the condition, even if that value is null. #}
{% macro first_where(value, condition, window) -%}
    {{ adapter.dispatch("first_where", "baton")(value, condition, window) }}
{%- endmacro %}

{% macro default__first_where(value, condition, window) -%}
    (first_value(case when {{ condition }} then [{{ value }}] end ignore nulls) over ({{ window }}))[1]
{%- endmacro %}

{% macro spark__first_where(value, condition, window) -%}
    (first_value(case when {{ condition }} then array({{ value }}) end, true) over ({{ window }}))[0]
{%- endmacro %}


{#
    The order and frame of a window over the rows after this one; with `gap=0`, from this one on.
    DuckDB then sorts once for these and the earlier rows. Spark is quick only on earlier rows.
#}
{% macro later_rows(sort_key, gap=1) -%}
    {{ adapter.dispatch("later_rows", "baton")(sort_key, gap) }}
{%- endmacro %}

{% macro default__later_rows(sort_key, gap) -%}
    order by {{ sort_key }} rows between {{ gap }} following and unbounded following
{%- endmacro %}

{% macro spark__later_rows(sort_key, gap) -%}
    order by {{ sort_key }} desc rows between unbounded preceding and {{ gap }} preceding
{%- endmacro %}
