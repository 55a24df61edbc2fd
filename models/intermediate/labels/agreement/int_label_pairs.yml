version: 2

models:
  - name: int_label_pairs
    description: Two annotators' answers side by side, in alphabetical order of annotator.

unit_tests:
  - name: int_label_pairs_pairs_answers_to_one_question_on_one_target
    model: int_label_pairs
    given:
      - input: ref('core_annotations')
        rows:
          - {target_key: k, name: q, annotator: Zoe, is_usable: true, label_text: a}
          - {target_key: k, name: q, annotator: ann, is_usable: true, label_text: b}
          - {target_key: k, name: q, annotator: unsure, is_usable: false}
          - {target_key: k, name: other, annotator: bo, is_usable: true, label_text: a}
          - {target_key: other, name: q, annotator: cy, is_usable: true, label_text: a}
    expect:
      rows: [{annotator_a: ann, annotator_b: Zoe, answer_a: b, answer_b: a}]
