version: 2

models:
  - name: kpi_corrected_rates
    description: The rate that people would have found among everything a judge labelled, estimated from the judge's errors on a random sample. Targeted labels never enter.
    config: {group: labels}
    columns:
      - {name: name, data_type: string, description: The yes-or-no question.}
      - {name: judge, data_type: string, description: "The annotator that is corrected, or `baton` for the rule that matches facts."}
      - {name: judge_kind, data_type: string, description: "`llm`, `code` or `rule`."}
      - {name: release, data_type: string, description: "{{ doc('release') }} Null for targets that are in no trace."}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: judged, data_type: bigint, description: "Targets that the judge labelled. For the rule, hand-offs that any machine read."}
      - {name: judge_rate, data_type: double, description: The share of its verdicts that say yes.}
      - {name: sampled, data_type: bigint, description: Those that people drew at random and decided.}
      - {name: corrected_rate, data_type: double, description: "The judge's rate plus its mean error on the sample. For the rule, the corrected rate of kpi_baton_loss."}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: kpi_corrected_rates_uses_only_the_random_sample
    model: kpi_corrected_rates
    given:
      - {input: ref('int_corrected_loss'), rows: []}
      - {input: "ref('stg_settings')", rows: [{min_clusters: 2}]}
      - input: ref('int_judge_verdicts')
        rows:
          - {release: v1, judge_kind: llm, cluster_id: c1, judge_boolean: true, sampled_boolean: false}
          - {release: v1, judge_kind: llm, cluster_id: c2, judge_boolean: true, sampled_boolean: true}
          - {release: v1, judge_kind: llm, cluster_id: c3, judge_boolean: true, human_boolean: false}
          - {release: v1, judge_kind: llm, cluster_id: c4, judge_boolean: false}
          - {release: v2, judge_kind: llm, cluster_id: c5, judge_boolean: true, sampled_boolean: true}
          - {release: v2, judge_kind: llm, cluster_id: c5, judge_boolean: false, sampled_boolean: true}
    expect:
      rows:
        - {release: v1, judged: 4, judge_rate: 0.75, sampled: 2, corrected_rate: 0.25, reason: null}
        - {release: v2, judged: 2, judge_rate: 0.5, sampled: 2, corrected_rate: null, reason: needs human labels with sampling `random` on at least 2 episodes or scenarios}
