version: 2

models:
  - name: int_labels
    description: The label that counts. `human` wins over `code`, and `code` over `llm`.

unit_tests:
  - name: int_labels_prefers_human_then_code_then_llm
    model: int_labels
    given:
      - input: ref('int_label_votes')
        rows:
          - {episode_id: e1, name: q, annotator_kind: code}
          - {episode_id: e1, name: q, annotator_kind: human}
          - {episode_id: e2, name: q, annotator_kind: llm}
          - {episode_id: e2, name: q, annotator_kind: code}
          - {episode_id: e2, trace_id: t, span_id: s, name: q, annotator_kind: llm}
    expect:
      rows:
        - {episode_id: e1, span_id: null, annotator_kind: human}
        - {episode_id: e2, span_id: null, annotator_kind: code}
        - {episode_id: e2, span_id: s, annotator_kind: llm}
