version: 2

models:
  - name: core_labels
    description: "One row per episode or span and question: the label that counts. `human` wins over `code`, and `code` over `llm`."
    config: {group: labels}
    data_tests:
      - baton.unique_key: {arguments: {columns: [episode_id, trace_id, span_id, name]}}
    columns:
      - name: episode_id
        description: "{{ doc('core_episode_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_episodes')", field: episode_id}}
      - {name: trace_id, description: "The trace, for a label on a span."}
      - {name: span_id, description: The span. Null for a label on an episode or a trace.}
      - {name: name, description: "{{ doc('core_question') }}"}
      - {name: annotator_kind, description: "{{ doc('core_annotator_kind') }}"}
      - {name: label_boolean, description: "The majority's answer, if it is yes or no. A tie gives no label."}
      - {name: label_number, description: The mean of the answers that are numbers.}
      - {name: label_text, description: The majority's answer as text. Null on a scale of numbers.}

unit_tests:
  - name: core_labels_prefers_human_then_code_then_llm
    model: core_labels
    given:
      - input: ref('int_label_tallies')
        rows:
          - {episode_id: e1, name: q, panel: code}
          - {episode_id: e1, name: q, panel: human}
          - {episode_id: e2, name: q, panel: llm}
          - {episode_id: e2, name: q, panel: code}
          - {episode_id: e2, trace_id: t, span_id: s, name: q, panel: llm}
          - {episode_id: e3, name: q, panel: random_human}
          - {episode_id: null, name: q, panel: human}
    expect:
      rows:
        - {episode_id: e1, span_id: null, annotator_kind: human}
        - {episode_id: e2, span_id: null, annotator_kind: code}
        - {episode_id: e2, span_id: s, annotator_kind: llm}
