version: 2

models:
  - name: kpi_agreement
    description: How often two annotators give the same answer, and how much of that is beyond chance. One row per question and pair. Needs no traces.
    config: {group: labels}
    columns:
      - {name: name, data_type: string, description: The question.}
      - {name: annotator_a, data_type: string, description: The first of the two in alphabetical order. An e-mail address is shown without its domain.}
      - {name: annotator_b, data_type: string, description: The second.}
      - {name: items, data_type: bigint, description: Targets that both labelled.}
      - {name: agreement, data_type: double, description: The share of them on which both gave the same answer.}
      - {name: kappa, data_type: double, description: "Cohen's kappa: 1 is perfect agreement, 0 is what chance would give."}
      - {name: kappa_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: kappa_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: agreement_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: agreement_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: weighted_kappa, data_type: double, description: "For scores only: kappa with quadratic weights, so that a near miss costs less than a far one."}
      - {name: weighted_kappa_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: weighted_kappa_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: kind_a, data_type: string, description: "Whether the first is `human`, `llm` or `code`."}
      - {name: kind_b, data_type: string, description: The same for the second.}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: kpi_agreement_has_no_kappa_without_two_answers
    model: kpi_agreement
    given:
      - input: ref('int_label_pairs')
        rows:
          - {name: same, cluster_id: c1, annotator_a: a, annotator_b: b, answer_a: x, answer_b: x}
          - {name: same, cluster_id: c2, annotator_a: a, annotator_b: b, answer_a: x, answer_b: x}
          - {name: perfect, cluster_id: c1, annotator_a: a, annotator_b: b, answer_a: x, answer_b: x}
          - {name: perfect, cluster_id: c2, annotator_a: a, annotator_b: b, answer_a: z, answer_b: z}
          - {name: opposite, cluster_id: c1, annotator_a: a, annotator_b: b, answer_a: x, answer_b: z}
          - {name: opposite, cluster_id: c2, annotator_a: a, annotator_b: b, answer_a: z, answer_b: x}
    expect:
      rows:
        - {name: same, items: 2, agreement: 1, kappa: null, kappa_low: null, reason: needs labels with more than one answer}
        - {name: perfect, items: 2, agreement: 1, kappa: 1, kappa_low: null, reason: "needs more items: these show no spread to give an interval"}
        - {name: opposite, items: 2, agreement: 0, kappa: -1, kappa_low: null, reason: "needs more items: these show no spread to give an interval"}
