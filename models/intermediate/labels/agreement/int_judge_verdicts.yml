version: 2

models:
  - name: int_judge_verdicts
    description: Verdicts of judges, code and Baton's own rule. `human_` is the vote of all people, `sampled_` of those who drew the target at random. Scores are left out.

unit_tests:
  - name: int_judge_verdicts_sets_each_machine_beside_people
    model: int_judge_verdicts
    given:
      - {input: "ref('core_episodes')", rows: [{episode_id: e, cluster_id: c}]}
      - input: ref('core_handoff_verdicts')
        rows:
          - {episode_id: e, trace_id: t, handoff_id: s, rule_status: lost}
          - {episode_id: e, trace_id: t, handoff_id: unchecked}
      - input: ref('core_annotations')
        rows:
          - {name: baton_lost, target_key: span t s, episode_id: e, annotator: gpt, annotator_kind: llm, is_usable: true, scale: boolean, label_text: "false"}
          - {name: baton_lost, target_key: span t s, episode_id: e, annotator: ann, annotator_kind: human, is_usable: true, scale: boolean, label_text: "true"}
          - {name: stars, target_key: span t s, episode_id: e, annotator: gpt, annotator_kind: llm, is_usable: true, scale: number, label_text: "4.0"}
      - {input: "ref('int_label_tallies')", rows: [{name: baton_lost, target_key: span t s, panel: human, label_text: "true"}]}
    expect:
      rows:
        - {judge: baton, judge_kind: rule, cluster_id: c, human_agrees: true, sampled_agrees: null}
        - {judge: gpt, judge_kind: llm, cluster_id: c, human_agrees: false, sampled_agrees: null}
