version: 2

models:
  - name: int_annotations
    description: Each annotator's standing label. `scale` is `boolean`, `number` or `category`; an answer that is off its scale is not `is_usable` and casts no vote.
    data_tests:
      - baton.unique_key: {arguments: {columns: [target_key, name, annotator]}}

unit_tests:
  - name: int_annotations_takes_the_latest_unless_retracted
    model: int_annotations
    given:
      - {input: "ref('int_episodes')", rows: []}
      - {input: "ref('int_label_targets')", rows: [{target_id: episode, target_key: k}, {target_id: trace, target_key: k}]}
      - input: ref('stg_annotations')
        rows:
          - {name: by_time, target_id: trace, annotator: Ann, annotator_kind: human, annotated_at: "2026-01-02", load_order: 1, is_retraction: false, sampling: targeted, label_text: new}
          - {name: by_time, target_id: episode, annotator: ann, annotator_kind: human, annotated_at: "2026-01-01", load_order: 2, is_retraction: false, sampling: random, label_text: old}
          - {name: by_load, target_id: episode, annotator: ann, annotator_kind: human, annotated_at: "2026-01-01", load_order: 1, is_retraction: false, label_text: old}
          - {name: by_load, target_id: episode, annotator: ann, annotator_kind: human, load_order: 2, is_retraction: false, label_text: new}
          - {name: retracted, target_id: episode, annotator: ann, annotator_kind: human, annotated_at: "2026-01-01", load_order: 1, is_retraction: false, label_text: old}
          - {name: retracted, target_id: episode, annotator: ann, annotator_kind: human, load_order: 2, is_retraction: true}
          - {name: given_again, target_id: episode, annotator: ann, annotator_kind: human, annotated_at: "2026-01-01", load_order: 2, is_retraction: true}
          - {name: given_again, target_id: episode, annotator: ann, annotator_kind: human, annotated_at: "2026-01-02", load_order: 1, is_retraction: false, label_text: new}
    expect:
      rows:
        - {name: by_time, label_text: new, sampling: random}
        - {name: by_load, label_text: new, sampling: targeted}
        - {name: given_again, label_text: new, sampling: targeted}

  - name: int_annotations_tells_a_yes_from_a_score_of_one
    model: int_annotations
    given:
      - {input: "ref('int_episodes')", rows: []}
      - {input: "ref('int_label_targets')", rows: [{target_id: e, target_key: k}]}
      - input: ref('stg_annotations')
        rows:
          - {name: safe, target_id: e, annotator: jo@b.example, annotator_kind: human, is_retraction: false, label_number: 1, label_text: "1.0"}
          - {name: safe, target_id: e, annotator: judge@2026, annotator_kind: llm, is_retraction: false, label_number: 0.5, label_text: "0.5"}
          - {name: stars, target_id: e, annotator: jo@a.example, annotator_kind: human, is_retraction: false, label_number: 1, label_text: "1.0"}
          - {name: stars, target_id: e, annotator: bo, annotator_kind: human, is_retraction: false, label_number: 4, label_text: "4.0"}
          - {name: stars, target_id: e, annotator: cy, annotator_kind: human, is_retraction: false, label_text: unsure}
          - {name: task_success, target_id: e, annotator: bo, annotator_kind: human, is_retraction: false, label_text: unsure}
    expect:
      rows:
        - {name: safe, annotator: jo (2), scale: boolean, is_usable: true, label_boolean: true, label_text: "true"}
        - {name: safe, annotator: judge@2026, scale: number, is_usable: true, label_boolean: null, label_text: "0.5"}
        - {name: stars, annotator: jo, scale: number, is_usable: true, label_boolean: null, label_text: "1.0"}
        - {name: stars, annotator: bo, scale: number, is_usable: true, label_boolean: null, label_text: "4.0"}
        - {name: stars, annotator: cy, scale: number, is_usable: false, label_boolean: null, label_text: null}
        - {name: task_success, annotator: bo, scale: boolean, is_usable: false, label_boolean: null, label_text: null}
