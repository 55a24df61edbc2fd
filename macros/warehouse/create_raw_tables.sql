{# Creates raw from the sources YAML, so that an empty or an older home builds. #}
{% macro create_raw_tables() %}
    {% if execute %}
        {{ adapter.dispatch("create_raw_tables", "baton")(baton.raw_sources()) }}
    {% endif %}
{% endmacro %}

{% macro default__create_raw_tables(tables) %}
    {% set present = run_query(
        "select table_name || '.' || column_name from duckdb_columns() "
        ~ "where database_name = current_database() and schema_name = '" ~ tables[0].schema ~ "'"
    ).columns[0].values() %}
    create schema if not exists {{ tables[0].schema }};
    {% for table in tables %}
        {% set name, missing = table.schema ~ "." ~ table.identifier, [] %}
        {% for column in table.columns.values() if table.identifier ~ "." ~ column.name not in present %}
            {% do missing.append(adapter.quote(column.name) ~ " " ~ column.data_type) %}
        {% endfor %}
        {% if missing | length == table.columns | length %}
            create table {{ name }} ({{ missing | join(", ") }});
        {% else %}
            {% for column in missing %}
                alter table {{ name }} add column {{ column }};
            {% endfor %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# Spark takes one statement at a time. Its raw tables are the files that `baton build` exported. #}
{% macro spark__create_raw_tables(tables) %}
    {% set exported = env_var("BATON_SPARK_RAW", "") %}
    {% if exported %}
        {% do run_query("create schema if not exists " ~ tables[0].schema) %}
        {% for table in tables %}
            {% do run_query("drop table if exists " ~ table.schema ~ "." ~ table.identifier) %}
            {% call statement() %}
                create table {{ table.schema }}.{{ table.identifier }} (
                    {% for column in table.columns.values() %}
                        {{ adapter.quote(column.name) }}
                        {{ column.data_type | replace("(", "<") | replace(")", ">") }}
                        {{- "," if not loop.last }}
                    {% endfor %}
                )
                using parquet location {{ baton.text_literal(exported ~ "/" ~ table.identifier) }}
            {% endcall %}
        {% endfor %}
    {% endif %}
{% endmacro %}


{% macro raw_sources() %}
    {{ return(
        graph.sources.values()
        | selectattr("package_name", "eq", "baton")
        | selectattr("source_name", "eq", "raw")
        | list
    ) }}
{% endmacro %}


{# For hooks, which may not call source(). #}
{% macro raw_table(name) %}
    {{ return(var("baton_raw_schema", "raw") ~ "." ~ name) }}
{% endmacro %}
