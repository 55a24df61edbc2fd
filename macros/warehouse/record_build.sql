{#
    raw.builds tells `baton` whether the marts are whole and current, whoever ran dbt.
    Spark has only a copy of raw, so `baton build` records a build on Spark itself.
#}

{% macro changes_tables() %}
    {{ return(execute and target.type != "spark" and flags.WHICH in ("build", "run", "seed", "retry")) }}
{% endmacro %}


{% macro is_trial() %}
    {{ return(invocation_args_dict.get("empty") or invocation_args_dict.get("sample")) }}
{% endmacro %}


{# `baton build` selected all that had changed, and no load or other build has come since it looked. #}
{% macro is_selection_complete() %}
    {% set question %}
        select coalesce(max(revision), 0) || ':' || (select count(*) - 1 from {{ baton.raw_table("builds") }})
        from {{ baton.raw_table("warehouse") }}
    {% endset %}
    {{ return(run_query(question)[0][0] == env_var("BATON_SELECTED_AT", "")) }}
{% endmacro %}


{% macro record_build_start() %}
    {% if baton.changes_tables() %}
        {% set readable = baton.raw_sources()[0].source_meta.format_version %}
        select error(
            'This warehouse has format version ' || format_version || ' and this Baton reads '
            || 'version {{ readable }}. Use the Baton that wrote it, or a later one.'
        )
        from {{ baton.raw_table("warehouse") }}
        where format_version > {{ readable }};

        insert into {{ baton.raw_table("builds") }} (build_id, started_at, revision, status)
        select
            '{{ invocation_id }}',
            {{ baton.utc_now() }},
            coalesce(max(revision), 0),
            'running'
        from {{ baton.raw_table("warehouse") }};

        {# Inside another project, most runs leave Baton's tables alone. #}
        {% if baton.own_nodes() | selectattr("unique_id", "in", selected_resources) | list %}
            {{ baton.drop_retired_tables() }}
            {{ baton.start_changes(flags.FULL_REFRESH or baton.is_trial()) }}
        {% endif %}
    {% endif %}
{% endmacro %}


{% macro record_build_end(results) %}
    {% if baton.changes_tables() %}
        {% set failed = results
            | map(attribute="status")
            | select("in", ["error", "fail", "skipped", "runtime error"])
            | list %}
        {% set ran = results | map(attribute="node.unique_id") | list %}
        {% set left_out = not baton.is_selection_complete() and baton.own_nodes()
            | rejectattr("config.materialized", "eq", "ephemeral")
            | rejectattr("unique_id", "in", ran)
            | list %}
        update {{ baton.raw_table("builds") }} as builds
        set status =
            {% if failed %}
                'failed'
            {% elif baton.is_trial() %}
                'partial'
            {% elif left_out %}
                {# The models left out are still right if the build before was good on the same data. #}
                (
                    select case
                        when max_by(status = 'good' and revision = builds.revision, started_at)
                            then 'good'
                        else 'partial'
                    end
                    from {{ baton.raw_table("builds") }} as earlier
                    where earlier.build_id != builds.build_id
                )
            {% else %}
                'good'
            {% endif %}
        where build_id = '{{ invocation_id }}';

        {{ baton.end_changes(not (failed or left_out or baton.is_trial())) }}
    {% endif %}
{% endmacro %}
