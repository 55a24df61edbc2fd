version: 2

models:
  - name: kpi_alpha
    description: How well all annotators of one kind agree on a question, whoever labelled what. Needs no traces.
    columns:
      - {name: name, data_type: string, description: The question.}
      - {name: annotator_kind, data_type: string, description: "`human`, `llm` or `code`."}
      - {name: scale, data_type: string, description: "`number` is measured by squared distance; `boolean` and `category` by same or different."}
      - {name: annotators, data_type: bigint, description: How many took part.}
      - {name: items, data_type: bigint, description: Targets with at least two answers.}
      - {name: alpha, data_type: double, description: "Krippendorff's alpha: 1 is perfect agreement, 0 is what chance would give."}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: kpi_alpha_needs_two_answers_of_one_kind
    model: kpi_alpha
    given:
      - input: ref('core_annotations')
        rows:
          - {name: q, target_key: k1, annotator: a, annotator_kind: human, is_usable: true, scale: category, label_text: x}
          - {name: q, target_key: k1, annotator: b, annotator_kind: human, is_usable: true, scale: category, label_text: z}
          - {name: q, target_key: k2, annotator: c, annotator_kind: human, is_usable: true, scale: category, label_text: x}
          - {name: q, target_key: k2, annotator: j, annotator_kind: llm, is_usable: true, scale: category, label_text: x}
    expect:
      rows: [{annotator_kind: human, annotators: 2, items: 1, alpha: 0, ci_low: null}]
