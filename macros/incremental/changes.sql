{# The list of changed traces and episodes: how models read it, and how watched ones add to it. #}

{# A condition on the row `kept`. A note of no episode, which is a fact's value, is always redone. #}
{% macro is_changed(table, key) -%}
    {%- set changes = baton.state_table("build_changes") -%}
    {%- if key == "note_id" -%}
        kept.note_id in (
            select notes.note_id from {{ baton.model_table("int_notes") }} as notes
            where notes.episode_id is null or notes.episode_id in (select episode_id from {{ changes }})
        )
    {%- elif table.identifier == "int_notes" -%}
        (kept.episode_id is null or kept.episode_id in (select episode_id from {{ changes }}))
    {%- else -%}
        kept.{{ key }} in (select {{ key }} from {{ changes }})
    {%- endif -%}
{%- endmacro %}


{# It shares a transaction with the insert, so that both see the same list. #}
{% macro delete_changed(table, key) %}
    {% if is_incremental() %}
        delete from {{ table }} as kept
        where {{ baton.is_changed(table, key) }}
        {% if key == "note_id" %}
            {# A note that is gone has no episode to tell by. #}
            or kept.note_id not in (select note_id from {{ baton.model_table("int_notes") }})
        {% endif %}
    {% endif %}
{% endmacro %}


{% macro keep_earlier_rows(table) %}
    {% if baton.is_incremental_build() %}
        create or replace temp table earlier_rows as select * from {{ table }}
    {% endif %}
{% endmacro %}


{#
    A row that differs marks its episode under both its old id and its new one. Then the list is
    completed: an episode with a changed trace has changed, and so have all traces of that episode.
#}
{% macro list_differing_episodes(table) %}
    {% if baton.is_incremental_build() %}
        {% set changes, traces = baton.state_table("build_changes"), baton.model_table("int_traces") %}
        insert into {{ changes }} (episode_id)
        select episode_id from (select * from {{ table }} except select * from earlier_rows)
        union
        select episode_id from (select * from earlier_rows except select * from {{ table }})
        union
        select episode_id from {{ traces }} where trace_id in (select trace_id from {{ changes }});

        insert into {{ changes }} (trace_id)
        select trace_id from {{ traces }} where episode_id in (select episode_id from {{ changes }});

        drop table earlier_rows;
    {% endif %}
{% endmacro %}
