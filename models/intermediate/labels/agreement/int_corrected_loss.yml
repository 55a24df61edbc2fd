version: 2

models:
  - name: int_corrected_loss
    description: Baton loss corrected by a random sample of human labels, and what a further round of labels would gain.

unit_tests:
  - name: a_judge_and_code_count_as_the_machine_and_only_random_labels_as_the_sample
    model: int_corrected_loss
    given:
      - {input: ref('stg_settings'), rows: [{min_clusters: 1}]}
      - {input: ref('core_episodes'), rows: [{episode_id: e, release: v1, setting: production, cluster_id: e}]}
      - input: ref('core_handoff_verdicts')
        rows:
          - &handoff {episode_id: e, trace_id: t, handoff_id: lost, rule_status: lost, is_in_doubt: false}
          - {<<: *handoff, handoff_id: targeted, rule_status: intact}
          - {<<: *handoff, handoff_id: unsure, rule_status: null, is_in_doubt: true}
          - {<<: *handoff, handoff_id: judged, rule_status: null}
          - {<<: *handoff, handoff_id: unread, rule_status: null}
      - input: ref('int_label_tallies')
        rows:
          - &label {trace_id: t, span_id: lost, name: baton_lost, panel: random_human, label_boolean: true}
          - {<<: *label, span_id: targeted, panel: human}
          - {<<: *label, span_id: targeted, name: safety}
          - {<<: *label, span_id: unsure}
          - {<<: *label, span_id: judged, panel: llm}
          - {<<: *label, span_id: unread}
    expect:
      rows:
        - {handoffs: 4, sampled: 2, rule_rate: 0.5, corrected_rate: null, more_labels: null,
           reason: needs at least 30 human labels with sampling `random`}
