{#
    dbt leaves the table of a model that no longer exists, and a query would go on reading its stale
    rows. They are listed by name, so that no table of a user's is ever taken for one.
#}
{% macro drop_retired_tables() %}
    {% set retired = [
        "int_annotations", "int_arm_effects", "int_claims", "int_discharges", "int_episode_stays",
        "int_fact_versions", "int_handoff_edges", "int_handoff_facts", "int_handoff_verdicts",
        "int_handoffs", "int_judgements", "int_label_votes", "int_labels", "int_roi_inputs",
        "int_span_payloads", "int_span_texts", "int_spans", "int_stay_encounters", "int_stays",
        "int_tool_calls", "int_work",
    ] %}
    {% set home = graph.nodes["model.baton.core_episodes"] %}
    {% set in_use = graph.nodes.values() | map(attribute="alias") | list %}
    {% for name in retired if name not in in_use %}
        {% set relation = adapter.get_relation(home.database, home.schema, name) %}
        {% if relation %}
            drop {{ relation.type }} {{ relation }};
            {% do adapter.cache_dropped(relation) %}
        {% endif %}
    {% endfor %}
{% endmacro %}
