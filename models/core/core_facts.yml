version: 2

models:
  - name: core_facts
    description: One row per episode, fact and stretch of time in which one value of it was in force.
    config: {group: handoffs}
    data_tests:
      - baton.unique_key: {arguments: {columns: [episode_id, item, name, written_name, valid_from]}}
    columns:
      - name: episode_id
        description: "{{ doc('core_episode_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_episodes')", field: episode_id}}
      - {name: item, description: "{{ doc('fact_item') }}"}
      - {name: name, description: "The fact's name, in the one spelling that notes are matched on."}
      - {name: written_name, description: "The name as its source wrote it, in lower case."}
      - {name: is_listed, description: "True if the setting `vocabulary` or the open dictionary of drugs lists the name, so that marts may show it."}
      - {name: value, description: "Its dose, reading or other value, if it has one."}
      - {name: fact_source, description: "`loaded` for the input `facts`, or `tool_facts` for a tool's result. Facts that were only observed are not here."}
      - {name: known_at, description: "When the value became known, in UTC. The year 1 if the fact gave no time."}
      - {name: valid_from, description: "When the stretch began, in UTC."}
      - {name: valid_to, description: "When the value ended or was replaced, in UTC. The year 9999 if it still holds."}

unit_tests:
  - name: a_standing_order_returns_when_a_short_course_ends
    model: core_facts
    given:
      - input: ref('int_fact_names')
        rows:
          - {item: medication, written_name: Lasix, lacks_value: false, name: furosemide}
          - {item: medication, written_name: furosemide 20 MG Oral Tablet, lacks_value: true, name: furosemide, value_in_name: 20 mg}
      - input: ref('int_episode_facts')
        rows:
          - {episode_id: e, item: medication, name: furosemide 20 MG Oral Tablet, known_at: "2025-01-01 00:00:00", ended_at: "2026-06-01 00:00:00"}
          - {episode_id: e, item: medication, name: Lasix, value: 80 mg, known_at: "2026-01-01 00:00:00", ended_at: "2026-01-04 00:00:00"}
          - {episode_id: e, item: medication, name: Lasix, value: 60 mg, known_at: "2026-02-01 00:00:00", ended_at: "2026-02-01 00:00:00"}
    expect:
      rows:
        - {value: 20 mg, valid_from: "2025-01-01 00:00:00", valid_to: "2026-01-01 00:00:00"}
        - {value: 80 mg, valid_from: "2026-01-01 00:00:00", valid_to: "2026-01-04 00:00:00"}
        - {value: 20 mg, valid_from: "2026-01-04 00:00:00", valid_to: "2026-06-01 00:00:00"}
