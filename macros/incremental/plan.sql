{#
    Whether a build may be incremental. Two tables beside the intermediate models say so:
      build_baseline  what the last build was made from; it exists only if that one was whole and good
      build_changes   the changed traces, episodes and notes; a full build runs without it
    Whatever is in doubt makes the build a full one: the tables that would be brought up to date are
    dropped, and dbt makes them anew.
#}

{% macro start_changes(is_full_refresh) %}
    {% set baseline, changes = baton.state_table("build_baseline"), baton.state_table("build_changes") %}
    {% set nodes = baton.own_nodes()
        | selectattr("config.meta.rebuild_key", "defined")
        | selectattr("config.materialized", "in", ["incremental", "table"])
        | list %}
    {% set tables = nodes | map(attribute="relation_name") | list %}
    {% if baton.has_tables([changes]) %}
        drop table {{ changes }};
    {% endif %}
    {% if not is_full_refresh and baton.has_tables([baseline] + tables) and baton.has_only_new_data(baseline) %}
        {{ baton.create_changes() }};
        insert into {{ changes }} (trace_id)
        select distinct trace_id
        from {{ baton.raw_table("spans") }}
        where load_id > (select revision from {{ baseline }});
    {% else %}
        {% for node in nodes if node.unique_id in selected_resources %}
            {% set relation = adapter.get_relation(node.database, node.schema, node.alias) %}
            {% if relation %}
                drop {{ relation.type }} {{ relation }};
                {% do adapter.cache_dropped(relation) %}
            {% endif %}
        {% endfor %}
    {% endif %}
    {% if baton.has_tables([baseline]) %}
        drop table {{ baseline }};
    {% endif %}
{% endmacro %}


{% macro create_changes() %}
    create table if not exists {{ baton.state_table("build_changes") }} (
        trace_id string, episode_id string, note_id ubigint
    )
{% endmacro %}


{% macro is_incremental_build() %}
    {{ return(execute and baton.has_tables([baton.state_table("build_changes")])) }}
{% endmacro %}


{% macro end_changes(is_whole_and_good) %}
    {% if is_whole_and_good %}
        {# So that the SQL of `dbt compile` can be run. #}
        {{ baton.create_changes() }};
        create or replace table {{ baton.state_table("build_baseline") }} as
        select
            {{ baton.recipe() }} as recipe,
            {{ baton.ledger_up_to("revision") }} as ledger,
            revision
        from (select coalesce(max(revision), 0) as revision from {{ baton.raw_table("warehouse") }});
    {% endif %}
{% endmacro %}


{# Each change of raw takes one revision, and a load's id is the revision that it took. #}
{% macro has_only_new_data(baseline) %}
    {% set question %}
        select recipe = {{ baton.recipe() }}
            and ledger = {{ baton.ledger_up_to("revision") }}
            and (select coalesce(max(revision), 0) from {{ baton.raw_table("warehouse") }})
                = revision + (select count(*) from {{ baton.raw_table("loads") }} where load_id > revision)
            and not exists (select 1 from {{ baton.raw_table("overrides") }} where load_id > revision)
        from {{ baseline }}
    {% endset %}
    {{ return(run_query(question)[0][0]) }}
{% endmacro %}


{% macro ledger_up_to(revision) -%}
    (
        select md5(coalesce(string_agg(load_id || ':' || sha256, ',' order by load_order), ''))
        from {{ baton.raw_table("loads") }}
        where load_id <= {{ revision }}
    )
{%- endmacro %}


{# Changes with any model, seed, macro or source of this project, with DuckDB's version and with the open vocabularies. #}
{% macro recipe() %}
    {% set parts = [] %}
    {% for node in baton.own_nodes() %}
        {% do parts.append([node.name, node.checksum, node.config, node.columns if node.resource_type == "seed"] | string) %}
    {% endfor %}
    {% for table in baton.raw_sources() %}
        {% do parts.append([table.relation_name, table.config] | string) %}
    {% endfor %}
    {% for generator in baton.values() %}
        {% do parts.append(generator.macro.macro_sql) %}
    {% endfor %}
    {% set packages = "(select coalesce(max(source), '') from " ~ baton.raw_table("open_names") ~ ")" %}
    {{ return("'" ~ local_md5(parts | sort | join) ~ "' || version() || " ~ packages) }}
{% endmacro %}


{% macro own_nodes() %}
    {{ return(
        graph.nodes.values()
        | selectattr("package_name", "eq", "baton")
        | selectattr("resource_type", "in", ["model", "seed"])
        | list
    ) }}
{% endmacro %}


{# For hooks and filters, which must add no edge to the graph. #}
{% macro model_table(name) %}
    {{ return(graph.nodes["model.baton." ~ name].relation_name) }}
{% endmacro %}


{% macro state_table(name) %}
    {{ return(baton.model_table("int_traces") | replace("int_traces", name)) }}
{% endmacro %}


{% macro has_tables(relations) %}
    {% set question %}
        select count(*) from duckdb_tables()
        where format('"{}"."{}"."{}"', database_name, schema_name, table_name)
            in ('{{ relations | join("', '") }}')
    {% endset %}
    {{ return(run_query(question)[0][0] == relations | length) }}
{% endmacro %}
