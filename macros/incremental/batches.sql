{#
    Windows over very many words, and joins that carry every span's text, do not stay within DuckDB's
    memory limit. So the SELECT of such a model runs once for each share of the notes or episodes.
    Two of DuckDB's variables say which share. Without them, the SELECT reads everything.
#}

{# The characters of notes, or the spans of episodes, that make one share. #}
{% macro batch_size(key) %}
    {{ return(20000000 if key == "note_id" else 2000000) }}
{% endmacro %}


{# A range, since DuckDB would test a remainder only after a view's joins. #}
{% macro is_in_batch(key) -%}
    (getvariable('first_hash') is null or hash(kept.{{ key }}) between getvariable('first_hash') and getvariable('last_hash'))
{%- endmacro %}


{% macro choose_batch(batch) %}
    set variable first_hash = cast({{ 2 ** 64 * batch }} // getvariable('batches') as ubigint);
    set variable last_hash = cast({{ 2 ** 64 * (batch + 1) }} // getvariable('batches') - 1 as ubigint);
{% endmacro %}


{% macro start_batches(key) %}
    {% if execute %}
        {% set table, size = ("int_notes", "sum(length(words))") if key == "note_id" else ("core_spans", "count(*)") %}
        set variable batches = (
            select nullif(1 + cast({{ size }} // {{ baton.batch_size(key) }} as integer), 1)
            from {{ baton.model_table(table) }} as kept
            {% if is_incremental() %}where {{ baton.is_changed(key) }}{% endif %}
        );
        {{ baton.choose_batch(0) }}
    {% endif %}
{% endmacro %}


{% macro insert_later_batches(table, select) %}
    {% if execute %}
        {% for batch in range(1, run_query("select coalesce(getvariable('batches'), 1)")[0][0] | int) %}
            {{ baton.choose_batch(batch) }}
            insert into {{ table }} select * from ({{ select }}
            );
        {% endfor %}
        reset variable first_hash;
    {% endif %}
{% endmacro %}
