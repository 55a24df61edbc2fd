{#
    A chain of windows over very many words does not stay within DuckDB's memory limit. So the SELECT
    of a model keyed by note_id runs once for each share of the notes, whose ids are hashes.
    Two of DuckDB's variables say which share. Without them, the SELECT reads every note.
#}

{% macro batch_characters() %}
    {{ return(20000000) }}
{% endmacro %}


{% macro is_in_batch() -%}
    (getvariable('batches') is null or kept.note_id % getvariable('batches') = getvariable('batch'))
{%- endmacro %}


{% macro start_batches() %}
    {% if execute %}
        set variable batch = 0;
        set variable batches = (
            select nullif(1 + cast(sum(length(words)) // {{ baton.batch_characters() }} as integer), 1)
            from {{ baton.model_table("int_notes") }} as kept
            {% if is_incremental() %}where {{ baton.is_changed(none, "note_id") }}{% endif %}
        );
    {% endif %}
{% endmacro %}


{% macro insert_later_batches(table, select) %}
    {% if execute %}
        {% for batch in range(1, run_query("select coalesce(getvariable('batches'), 1)")[0][0] | int) %}
            set variable batch = {{ batch }};
            insert into {{ table }} select * from ({{ select }}
            );
        {% endfor %}
        reset variable batches;
    {% endif %}
{% endmacro %}
