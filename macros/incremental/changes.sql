{# The list of changed traces, episodes and notes: how models read it, and how they add to it. #}

{# A condition on the row `kept`. #}
{% macro is_changed(key) -%}
    kept.{{ key }} in (select {{ key }} from {{ baton.state_table("build_changes") }})
{%- endmacro %}


{# It shares a transaction with the insert, so that both see the same list. #}
{% macro delete_changed(table, key) %}
    {% if is_incremental() %}
        delete from {{ table }} as kept where {{ baton.is_changed(key) }}
    {% endif %}
{% endmacro %}


{# The notes of changed episodes. One of no episode, which is a fact's value, is always redone. #}
{% macro list_changed_notes(table) %}
    {% if baton.is_incremental_build() %}
        insert into {{ baton.state_table("build_changes") }} (note_id)
        select note_id from {{ table }} as kept
        where kept.episode_id is null or {{ baton.is_changed("episode_id") }}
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
