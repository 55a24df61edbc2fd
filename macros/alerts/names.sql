{# A short name for the chart of a KPI, or of a route too. `row` has release and setting. #}
{% macro chart_id(kpi, row, route=[]) -%}
    {%- set parts = [kpi, row ~ ".release", row ~ ".setting"] -%}
    {%- for place in range(3) -%}
        {%- do parts.append("coalesce(" ~ row ~ "." ~ route[place] ~ ", '')" if route else "''") -%}
    {%- endfor -%}
    {{ baton.in_letters(baton.sha256("concat_ws(chr(31), " ~ parts | join(", ") ~ ")")) }}
{%- endmacro %}


{# The start of a hash, without the digits that could pass for a record number. #}
{% macro in_letters(hash) -%}
    translate(substr({{ hash }}, 1, 12), '0123456789', 'ghijklmnop')
{%- endmacro %}


{% macro route_in_words(row) -%}
    'on the ' || {{ row }}.handoff_type || ' route from ' || coalesce({{ row }}.sender, 'an unnamed sender')
    || ' to ' || coalesce({{ row }}.receiver, 'an unnamed receiver')
{%- endmacro %}


{% macro percent(share) -%}
    replace(cast(cast(100 * {{ share }} as decimal(5, 1)) as string) || '%', '.0%', '%')
{%- endmacro %}


{#
    The command that lists the rows of `table` behind an alert. It finds them by the alert's key,
    so that no name from the traces reaches a shell. `columns` are those that the two share, and
    `condition` is SQL text, with ` for a quote, in which <day> stands for the date `day`.
#}
{% macro rows_command(table, columns, condition, day) -%}
    {%- set shared = "(" ~ columns | join(", ") ~ ")" -%}
    replace(
        'baton query "from {{ table }} where {{ shared }} is not distinct from '
        || '(select {{ shared }} from kpi_alerts where alert_key = `' || alert_key || '`) '
        || replace('and setting = `production` and {{ condition }}"', '<day>', cast({{ day }} as string)),
        '`',
        chr(39)
    )
{%- endmacro %}
