version: 2

models:
  - name: fct_handoff_facts
    description: >
      One row per hand-off and fact or item that it had to carry, with its fate. Values stay out of
      the marts; `baton explain` shows them.
    columns:
      - name: handoff_id
        data_type: string
        description: "{{ doc('handoff_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'fct_handoffs')", field: handoff_id}}
      - {name: trace_id, data_type: string, description: "{{ doc('handoff_trace_id') }}"}
      - {name: episode_id, data_type: string, description: "{{ doc('episode_id') }}"}
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: sender, data_type: string, description: "{{ doc('handoff_sender') }}"}
      - {name: receiver, data_type: string, description: "{{ doc('handoff_receiver') }}"}
      - {name: item, data_type: string, description: "{{ doc('fact_item') }}"}
      - {name: name, data_type: string, description: "{{ doc('fact_name') }}"}
      - {name: required_by, data_type: string, description: "`must_carry` for a fact in force; `must_mention` for an item that only had to be there."}
      - {name: fate, data_type: string, description: "The best guess: `carried`, `altered` or `omitted`. Null when the content was not recorded."}
      - {name: is_stale, data_type: boolean, description: "True if it was altered to a value that had been right earlier."}
      - {name: is_certain, data_type: boolean, description: "{{ doc('fact_is_certain') }}"}
      - {name: read_by, data_type: string, description: "{{ doc('fact_read_by') }}"}
      - {name: fact_source, data_type: string, description: "{{ doc('fact_source') }}"}
