{# How a model takes part in an incremental build. docs/performance.md explains the whole. #}

{#
    dbt's `incremental`: the rows of changed traces, episodes or notes are deleted, and what the
    model selects is appended. `key` is the column that says which. The model reads its inputs
    through `changed`, and a row may depend only on settings and on rows of the same key.
    `found_by` names another column by which the changed rows are listed.
    dbt's `delete+insert` would keep the rows of an episode that has none any more.
    Models of notes always run in batches, and others if they ask; see batches.sql.
#}
{% macro incremental(key, in_batches=false, found_by=none) %}
    {%- if target.type == "duckdb" -%}
        {%- set in_batches = in_batches or key == "note_id" -%}
        {{- config(
            materialized="incremental",
            incremental_strategy="append",
            meta={"rebuild_key": key, "found_by": found_by or key, "in_batches": in_batches},
            pre_hook="{{ baton.delete_changed(this, '" ~ (found_by or key) ~ "') }}" if key else [],
        ) -}}
        {%- if in_batches -%}
            {{- config(
                pre_hook="{{ baton.start_batches('" ~ key ~ "') }}",
                post_hook="{{ baton.insert_later_batches(this, compiled_code) }}",
            ) -}}
        {%- endif -%}
    {%- endif -%}
{% endmacro %}


{# The table of notes. It lists those that it deletes and adds, for the models that read them. #}
{% macro incremental_notes() %}
    {%- if target.type == "duckdb" -%}
        {%- set listing = "{{ baton.list_changed_notes(this) }}" -%}
        {{- config(pre_hook=listing, post_hook=listing) -}}
        {{- baton.incremental("episode_id", found_by="note_id") -}}
    {%- endif -%}
{% endmacro %}


{# A table whose episodes count as changed, for the models after it, wherever its rows differ. #}
{% macro watched() %}
    {%- if target.type == "duckdb" -%}
        {{- config(
            meta={"rebuild_key": "episode_id", "is_watched": true},
            pre_hook="{{ baton.keep_earlier_rows(this) }}",
            post_hook="{{ baton.list_differing_episodes(this) }}",
        ) -}}
    {%- endif -%}
{% endmacro %}


{#
    An input of an incremental model: all of it in a full build, and otherwise its changed rows.
    `key` defaults to the one that the input declares. Its `meta` may add `found_by`, the column
    by which its changed rows are found.
#}
{% macro changed(input, key=none) -%}
    {%- set conditions = [] -%}
    {%- if execute and model.config.materialized == "incremental" -%}
        {%- set meta = {} if key else graph.nodes["model.baton." ~ input.identifier].config.meta -%}
        {%- set key = key or meta.rebuild_key -%}
        {%- if is_incremental() -%}
            {%- do conditions.append(baton.is_changed(meta.get("found_by", key))) -%}
        {%- endif -%}
        {%- if model.config.meta.in_batches and key == model.config.meta.rebuild_key -%}
            {%- do conditions.append(baton.is_in_batch(key)) -%}
        {%- endif -%}
    {%- endif -%}
    {%- if conditions -%}
        (select * from {{ input }} as kept where {{ conditions | join(" and ") }})
    {%- else -%}
        {{ input }}
    {%- endif -%}
{%- endmacro %}
