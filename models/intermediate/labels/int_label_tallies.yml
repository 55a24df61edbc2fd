version: 2

models:
  - name: int_label_tallies
    description: The answer with the most votes, or the mean of a score. For a yes or no, `label_number` is the share of yes votes. Needs no traces.

unit_tests:
  - name: int_label_tallies_takes_the_majority_or_the_mean
    model: int_label_tallies
    given:
      - input: ref('core_annotations')
        rows:
          - {target_key: most, annotator_kind: human, is_usable: true, scale: boolean, label_boolean: true, label_number: 1, label_text: "true"}
          - {target_key: most, annotator_kind: human, is_usable: true, scale: boolean, label_boolean: true, label_number: 1, label_text: "true"}
          - {target_key: most, annotator_kind: human, is_usable: true, scale: boolean, label_boolean: true, label_number: 1, label_text: "true"}
          - {target_key: most, annotator_kind: human, is_usable: true, scale: boolean, label_boolean: false, label_number: 0, label_text: "false", sampling: random}
          - {target_key: tie, annotator_kind: human, is_usable: true, scale: category, label_text: a}
          - {target_key: tie, annotator_kind: human, is_usable: true, scale: category, label_text: b}
          - {target_key: tie, annotator_kind: llm, is_usable: true, scale: category, label_text: c, sampling: random}
          - {target_key: mean, annotator_kind: human, is_usable: true, scale: number, label_number: 1, label_text: "1.0"}
          - {target_key: mean, annotator_kind: human, is_usable: true, scale: number, label_number: 4, label_text: "4.0"}
          - {target_key: unsure, annotator_kind: human, is_usable: false, scale: boolean}
    expect:
      rows:
        - {target_key: most, panel: human, label_boolean: true, label_number: 0.75, label_text: "true"}
        - {target_key: most, panel: random_human, label_boolean: false, label_number: 0, label_text: "false"}
        - {target_key: tie, panel: llm, label_boolean: null, label_number: null, label_text: c}
        - {target_key: mean, panel: human, label_boolean: null, label_number: 2.5, label_text: null}
