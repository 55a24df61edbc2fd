{#
    A setting's rows: the seed `default_<name>` with the user's overrides laid over it, key by key.
    Adds `is_default`. Only the model `setting_<name>` calls this: it reads the seed's YAML, which a
    dbt unit test cannot. The seed's YAML gives the columns, their types and, under `meta`:
      key             the columns that identify a row; case makes no difference
      keeps_defaults  an empty cell of an override keeps the default's value, instead of being null
#}
{% macro setting_rows(name) %}
    {%- set seed = ref("baton", "default_" ~ name) -%}
    {%- set overrides = source("raw", "overrides") -%}
    {%- set loads = source("raw", "loads") -%}
    {%- if execute -%}
    {%- set node = graph.nodes["seed.baton.default_" ~ name] -%}
    {%- set meta = node.config.meta -%}
    {%- set types = node.config.column_types -%}
    with given as (
        select
            {% for column, type in types.items() -%}
            cast({{ baton.json_text("overrides.cells", column) }} as {{ type }}) as {{ column }},
            {% endfor -%}
            coalesce(overrides.is_deleted, false) as is_deleted,
            overrides.line,
            loads.load_order
        from {{ overrides }} as overrides
        inner join {{ loads }} as loads on overrides.load_id = loads.load_id
        where overrides.setting = '{{ name }}'
    ),

    ranked as (
        select
            *,
            {{ baton.setting_key(meta.key) }} as row_key,
            row_number() over (
                partition by {{ baton.setting_key(meta.key) }}
                order by load_order desc, line desc nulls last
            ) as recency
        from given
    ),

    overrides as (
        select * from ranked
        -- A key that `--replace` retracted has no line, and its default returns.
        where recency = 1 and line is not null
    ),

    defaults as (
        select
            *,
            {{ baton.setting_key(meta.key) }} as row_key
        from {{ seed }}
    )

    select
        {% for column, type in types.items() -%}
        cast(
            {% if column in meta.key -%}
            coalesce(defaults.{{ column }}, overrides.{{ column }})
            {%- elif meta.keeps_defaults -%}
            coalesce(overrides.{{ column }}, defaults.{{ column }})
            {%- else -%}
            case when overrides.row_key is null then defaults.{{ column }} else overrides.{{ column }} end
            {%- endif %} as {{ type }}
        ) as {{ column }},
        {% endfor -%}
        overrides.row_key is null as is_default
    from defaults
    full join overrides on defaults.row_key = overrides.row_key
    where not coalesce(overrides.is_deleted, false)
    {%- endif -%}
{% endmacro %}


{# A setting's rows, one per `spelling_key` of `column`. The user's row wins over a default. #}
{% macro rows_by_spelling(setting, column) %}
    select *
    from (
        select
            *,
            {{ baton.spelling(column) }} as spelling_key,
            row_number() over (
                partition by {{ baton.spelling(column) }} order by is_default, {{ column }}
            ) as preference
        from {{ setting }}
    ) as spelled
    where preference = 1
{% endmacro %}


{% macro setting_key(columns) -%}
    concat_ws('|'{% for column in columns %}, coalesce(lower(cast({{ column }} as string)), ''){% endfor %})
{%- endmacro %}


{# Aggregates that turn a setting's `name, value` rows into one typed column per name in its YAML. #}
{% macro setting_columns(name) -%}
    {%- set names = graph.nodes["seed.baton.default_" ~ name].config.meta.names if execute else {} -%}
    {%- for column, rule in names.items() %}
    cast(max(case when name = '{{ column }}' then value end) as {{ rule.type }}) as {{ column }}
        {{- "," if not loop.last }}
    {%- endfor -%}
{%- endmacro %}
