{#
    Reading raw spans through the setting `span_attributes`.

    Millions of spans share a few sets of attribute names, their shapes. stg_span_shapes decides
    once per shape which attribute gives each meaning, and a span is then read by direct look-ups.
#}

{# The meanings that the setting accepts, and the two that `id_sources` adds. #}
{% macro span_meanings() %}
    {% set seed = graph.nodes["seed.baton.default_span_attributes"] if execute else none %}
    {% set meanings = seed.columns.meaning.config.meta.accepted if seed else [] %}
    {{ return(meanings + ["found_patient_id", "found_encounter_id"]) }}
{% endmacro %}


{% macro span_shape(spans) -%}
    {{ baton.fingerprint([
        "map_keys(" ~ spans ~ ".attributes)",
        "map_keys(" ~ spans ~ ".resource)",
        baton.json_fields(spans ~ ".events", "name"),
    ]) }}
{%- endmacro %}


{# One meaning of a span, as text. The query calls raw.spans `landed` and stg_span_shapes `shapes`. #}
{% macro span_value(meaning) -%}
    {%- set key, path, pattern = "shapes." ~ meaning ~ "_key", "shapes." ~ meaning ~ "_path", "shapes." ~ meaning ~ "_pattern" -%}
    {%- set attribute -%}
        coalesce({{ baton.map_value("landed.attributes", key) }}, {{ baton.map_value("landed.resource", key) }})
    {%- endset -%}
    {#- Several events may share a name, each with attributes of its own. -#}
    {%- set in_event -%}
        case when 'event:' || {{ baton.json_text("logged", "name") }} = {{ key }}
            then {{ baton.json_text_at("logged", "'$.attributes' || coalesce(substr(" ~ path ~ ", 2), '')") }}
        end
    {%- endset -%}
    case
        when {{ key }} is null then null
        when {{ key }} like 'event:%' then {{ baton.list_element(baton.list_of(in_event, "logged", baton.json_items("landed.events")), 1) }}
        when {{ path }} is not null then {{ baton.json_text_at(attribute, path) }}
        when {{ pattern }} is not null then {{ baton.regex_extract_by(attribute, pattern) }}
        else {{ attribute }}
    end
{%- endmacro %}


{#
    Follows a FROM item that has stg_spans' keys, and adds what `span_value` reads.
    Ingest keeps one copy of a span from each line, so the join adds no rows.
#}
{% macro join_landed_span(spans) -%}
    inner join {{ baton.changed(ref("baton", "stg_span_records")) }} as landed
        on {{ spans }}.load_id = landed.load_id
        and {{ spans }}.line = landed.line
        and {{ spans }}.trace_id = landed.trace_id
        and {{ spans }}.span_id = landed.span_id
    inner join {{ ref("baton", "stg_span_shapes") }} as shapes on {{ spans }}.shape_id = shapes.shape_id
{%- endmacro %}


{# A setting may give a JSON path as `$.patient.id` or as `patient.id`. #}
{% macro json_path(path) -%}
    case when {{ path }} like '$%' then {{ path }} else '$.' || {{ path }} end
{%- endmacro %}


{# The columns of `episodes` that describe an episode, and that `baton.<column>` can fill. #}
{% macro episode_columns() %}
    {{ return([
        "setting", "encounter_id", "patient_id", "scenario_id", "task_template", "ux_pattern",
        "persona", "noise", "needs_escalation", "expected_tools", "milestones",
    ]) }}
{% endmacro %}


{# A list given as JSON or as names between `|`, as JSON. Null if it is empty. #}
{% macro name_list(text) -%}
    {%- set trimmed = baton.regex_replace(baton.regex_replace(text, "^[\\s|]+|[\\s|]+$", ""), "\\s*\\|[\\s|]*", "|") -%}
    case
        when {{ baton.regex_matches(text, "^[\\s|\\[\\]]*$") }} then null
        when trim({{ text }}) like '[%' and {{ baton.is_json(text) }} then trim({{ text }})
        else '[' || replace({{ baton.json_quote(trimmed) }}, '|', '","') || ']'
    end
{%- endmacro %}
