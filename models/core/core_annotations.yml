version: 2

models:
  - name: core_annotations
    description: "One row per target, question and annotator: their latest label, unless they retracted it."
    config: {group: labels}
    data_tests:
      - baton.unique_key: {arguments: {columns: [target_key, name, annotator]}}
    columns:
      - {name: target_key, description: "The target, the same under whichever id it was named."}
      - {name: target_id, description: The id that the label gave.}
      - {name: resolved_to, description: "What that id is: an `episode`, `trace` or `span`, or `ambiguous` or `nothing`."}
      - name: episode_id
        description: The target's episode. Null if it was not found.
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_episodes')", field: episode_id}}
      - {name: trace_id, description: "The trace, if the target is a span."}
      - {name: span_id, description: "The span, if the target is one."}
      - {name: cluster_id, description: "What an interval treats as one independent draw: the episode's cluster, else the target."}
      - {name: name, description: "{{ doc('core_question') }}"}
      - {name: annotator, description: "Who gave it, without an e-mail address's domain."}
      - {name: annotator_kind, description: "{{ doc('core_annotator_kind') }}"}
      - {name: annotated_at, description: "When it was given, in UTC, if that is known."}
      - {name: sampling, description: "`random` if this annotator ever drew the target at random, else `targeted`."}
      - {name: scale, description: "`boolean`, `number` or `category`, as the answers of this kind of annotator show."}
      - {name: is_usable, description: False if the answer is off its scale. It then casts no vote.}
      - {name: label_boolean, description: "The answer, if it is yes or no."}
      - {name: label_number, description: "The answer, if it is a number. Yes is 1."}
      - {name: label_text, description: "The answer as text, in one spelling."}

unit_tests:
  - name: core_annotations_takes_the_latest_unless_retracted
    model: core_annotations
    given:
      - {input: "ref('core_episodes')", rows: []}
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

  - name: core_annotations_tells_a_yes_from_a_score_of_one
    model: core_annotations
    given:
      - {input: "ref('core_episodes')", rows: []}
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
