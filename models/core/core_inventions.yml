version: 2

models:
  - name: core_inventions
    description: One row per hand-off and medication, allergy or reading that its note asserts and nothing earlier in its episode gives. A hand-off with none has one row, with no name. One that passes on the whole conversation has no row.
    config: {group: handoffs}
    data_tests:
      - baton.unique_key: {arguments: {columns: [trace_id, handoff_id, item, name, value]}}
    columns:
      - name: episode_id
        description: "{{ doc('core_episode_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_episodes')", field: episode_id}}
      - {name: trace_id, description: "{{ doc('core_trace_id') }}"}
      - {name: handoff_id, description: The hand-off's span.}
      - {name: item, description: "`medication`, `allergy`, `vital` or `lab`."}
      - {name: name, description: "The fact's listed name, or the name of one of the episode's own facts."}
      - {name: value, description: "The dose or reading, as the note has it."}
      - {name: is_invented, description: "True for a fact that is surely invented, and false for a hand-off that has none. Null where it cannot be known."}
      - {name: reason, description: Why it cannot be known.}
