version: 2

models:
  - name: kpi_judges
    description: How often each judge, and Baton's own rule, says what the majority of people said. Needs no traces.
    config: {group: labels}
    columns:
      - {name: name, data_type: string, description: The question.}
      - {name: judge, data_type: string, description: "The annotator under test, or `baton` for the rule that matches facts."}
      - {name: judge_kind, data_type: string, description: "`llm`, `code` or `rule`."}
      - {name: sampling, data_type: string, description: "`random`: against randomly sampled human labels only, which is the fair test. `all`: against targeted ones too."}
      - {name: agreement, data_type: double, description: The share of items on which the judge said what people said.}
      - {name: agreement_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: agreement_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: sensitivity, data_type: double, description: "Where people said yes, the share on which the judge did too."}
      - {name: sensitivity_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: sensitivity_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: specificity, data_type: double, description: "Where people said no, the share on which the judge did too."}
      - {name: specificity_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: specificity_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: items, data_type: bigint, description: Targets that the judge labelled and people decided.}
      - {name: positives, data_type: bigint, description: Those on which people said yes.}
      - {name: negatives, data_type: bigint, description: Those on which people said no.}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: kpi_judges_keeps_the_random_sample_apart
    model: kpi_judges
    given:
      - input: ref('int_judge_verdicts')
        rows:
          - {name: q, judge: j, cluster_id: c1, human_boolean: true, human_agrees: true, sampled_boolean: true, sampled_agrees: true}
          - {name: q, judge: j, cluster_id: c2, human_boolean: true, human_agrees: false}
          - {name: q, judge: j, cluster_id: c3, human_boolean: false, human_agrees: true}
          - {name: q, judge: j, cluster_id: c4}
    expect:
      rows:
        - {sampling: all, items: 3, sensitivity: 0.5, specificity: 1, reason: null}
        - {sampling: random, items: 1, sensitivity: 1, specificity: null, reason: needs human labels that say no}
