version: 2

models:
  - name: core_handoff_facts
    description: One row per hand-off and fact or item that it had to carry, with its fate.
    config: {group: handoffs}
    data_tests:
      # Two spellings of one drug can come to have one dose. That is odd data, so it only warns.
      - baton.unique_key: {arguments: {columns: [trace_id, handoff_id, item, name, value]}, config: {severity: warn}}
    columns:
      - name: episode_id
        description: "{{ doc('core_episode_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_episodes')", field: episode_id}}
      - {name: trace_id, description: "{{ doc('handoff_trace_id') }}"}
      - {name: handoff_id, description: "{{ doc('handoff_id') }}"}
      - {name: item, description: "{{ doc('fact_item') }}"}
      - {name: name, description: The fact's name. Null for an item that only had to be mentioned.}
      - {name: is_listed, description: "True if the setting `vocabulary` lists the name, so that marts may show it."}
      - {name: value, description: "The value in force at the hand-off, if the fact has one."}
      - {name: known_at, description: "When that value became known, in UTC. The year 1 if the fact gave no time."}
      - {name: fate, description: "`carried`, `altered` or `omitted`. Null when the content was not recorded."}
      - {name: is_stale, description: True if it was altered to a value that had been right earlier.}

unit_tests:
  - name: altered_wins_in_a_note_and_the_latest_message_in_a_transcript
    model: core_handoff_facts
    given:
      - input: ref('int_required_facts')
        rows:
          - {trace_id: t, handoff_id: conflict, item: m, name: x, has_content: true, handed_off_at: "2026-01-05 10:00:00"}
          - {trace_id: t, handoff_id: corrected, item: m, name: x, has_content: true, handed_off_at: "2026-01-05 10:00:00"}
          - {trace_id: t, handoff_id: not_yet_right, item: m, name: x, has_content: true, handed_off_at: "2026-01-03 10:00:00"}
          - {trace_id: t, handoff_id: silent, item: m, name: x, has_content: true}
          - {trace_id: t, handoff_id: unrecorded, item: m, name: x, has_content: false}
      - input: ref('int_fact_mentions')
        rows:
          - {episode_id: e, trace_id: t, handoff_id: conflict, item: m, name: x, message_number: 1, fate: carried}
          - {episode_id: e, trace_id: t, handoff_id: conflict, item: m, name: x, message_number: 1, fate: altered, wrong_amount: ten}
          - {episode_id: e, trace_id: t, handoff_id: corrected, item: m, name: x, message_number: 1, fate: altered, wrong_amount: ten}
          - {episode_id: e, trace_id: t, handoff_id: corrected, item: m, name: x, message_number: 2, fate: carried}
          - {episode_id: e, trace_id: t, handoff_id: not_yet_right, item: m, name: x, message_number: 1, fate: altered, wrong_amount: ten}
      - {input: ref('int_fact_versions'), rows: [{episode_id: e, item: m, name: x, value: 10 mg, valid_to: "2026-01-04 00:00:00"}]}
      - {input: ref('int_fact_values'), rows: [{value: 10 mg, amount: ten}]}
      - {input: ref('int_required_items'), rows: [{trace_id: t, handoff_id: itemless, is_present: false}]}
    expect:
      rows:
        - {handoff_id: conflict, fate: altered, is_stale: true}
        - {handoff_id: corrected, fate: carried, is_stale: false}
        - {handoff_id: not_yet_right, fate: altered, is_stale: false}
        - {handoff_id: silent, fate: omitted, is_stale: false}
        - {handoff_id: unrecorded, fate: null, is_stale: false}
        - {handoff_id: itemless, fate: omitted, is_stale: false}
