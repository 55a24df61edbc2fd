{# The rows of a raw table that stand today: each key's latest, unless that one retracts it. #}
{% macro latest_rows(table, key=none, time_zone="cast(null as string)") %}
    select * from ({{ baton.row_versions(table, key, time_zone) }}) as versions
    where recency = 1 and not coalesce(is_deleted, false)
{% endmacro %}


{#
    Every row of a raw table, with its `recency`: 1 for its key's last line in the latest load.
    A column that a row's file lacked has the value that it had before, back to the last retraction.
    A column that marts show is `masked`.
    The sources YAML gives the key and the rules; ingest/store/versions.py follows the same ones.
    A dbt unit test cannot see that file, so there every row that is given is its key's latest.
#}
{% macro row_versions(table, key=none, time_zone="cast(null as string)") %}
    {%- set node = graph.sources["source.baton.raw." ~ table] if graph.sources else none -%}
    {%- set columns = node.columns if node else {} -%}
    {%- set key = key or (node.config.meta.key if node else []) -%}
    {%- set parts = [] -%}
    {%- for name in key if not name.endswith("_offset") -%}
        {%- do parts.append(baton.as_matched(name, columns.get(name), time_zone)) -%}
    {%- endfor -%}
    {%- set may_lack = "lacks" in columns -%}
    {%- set order = "load_order desc, line desc nulls last" ~ (", lacks" if may_lack else "") -%}
    {%- set by_key -%}
        partition by {% for part in parts %}key_{{ loop.index }}{{ ", " if not loop.last }}{% endfor %}
        order by {{ order }}
    {%- endset -%}
    {%- set own = ["load_id", "line", "is_deleted", "lacks"] + key -%}
    {%- if not execute %}{% do baton.masked("parsed", "stg_record_numbers") %}{% endif %}
    select
        {% for name in columns -%}
        {% set cell = "filled." ~ adapter.quote(name) -%}
        {{ baton.masked(cell, "stg_record_numbers") if name in node.config.meta.get("shown", []) else cell }}
            as {{ adapter.quote(name) }},
        {% endfor -%}
        {{ "load_order, loaded_at, recency" if columns else "*" }}
    from (
        select
            {% for name in columns if may_lack -%}
            {% if name in own -%}
            {{ adapter.quote(name) }},
            {% else -%}
            {#- A row of format 1 has no `lacks`, and there a patient's empty cell cleared nothing. -#}
            {%- set in_format_1 = name ~ " is not null" if table == "patients" else "true" -%}
            {{ baton.first_where(
                adapter.quote(name),
                "is_deleted or coalesce(instr(lacks, '\"" ~ name.removesuffix("_offset") ~ "\"') = 0, " ~ in_format_1 ~ ")",
                by_key ~ " rows between current row and unbounded following"
            ) }} as {{ adapter.quote(name) }},
            {% endif -%}
            {% else -%}
            keyed.*,
            {% endfor -%}
            {{ "load_order, loaded_at," if may_lack }}
            {{ "row_number() over (" ~ by_key ~ ")" if parts else 1 }} as recency
        from (
            select
                landed.*,
                {% for part in parts -%}
                {{ part }} as key_{{ loop.index }},
                {% endfor -%}
                loads.load_order,
                loads.loaded_at
            from {{ source("raw", table) }} as landed
            inner join {{ source("raw", "loads") }} as loads on landed.load_id = loads.load_id
        ) as keyed
    ) as filled
    {% if may_lack -%}
    -- A correction is no row by itself, once the load that it corrected is taken back.
    where is_deleted or lacks is null or (
        {% for name, column in columns.items() if column.config.meta.get("required") -%}
        ({{ adapter.quote(name) }} is not null or instr(lacks, '"{{ name }}"') = 0) and
        {% endfor -%}
        {% for name in node.config.meta.get("one_of", []) -%}
        {{ "(" if loop.first else "or" }} {{ name }} is not null {{ ")" if loop.last }}
        {%- else %} true {% endfor %}
    )
    {%- endif %}
{% endmacro %}


{# A column of a key, in the form in which two rows are the same. #}
{% macro as_matched(name, column, time_zone) -%}
    {%- set value = "landed." ~ name -%}
    {%- set match = column.config.meta.get("match") if column else none -%}
    {%- if column and column.data_type == "timestamp" -%}
        {{ baton.utc_time(value, time_zone) }}
    {%- elif match == "annotator" -%}
        coalesce(lower({{ value }}), 'unnamed ' || coalesce(landed.annotator_kind, 'human'))
    {%- elif match == "lower" -%}
        lower({{ value }})
    {%- else -%}
        {{ baton[match](value) if match else value }}
    {%- endif -%}
{%- endmacro %}
