version: 2

models:
  - name: int_label_targets
    description: What each labelled id points at. `resolved_to` is `episode`, `trace`, `span`, `ambiguous` or `nothing`; ids that mean one thing share a `target_key`.

unit_tests:
  - name: int_label_targets_resolves_an_id_to_the_widest_match
    model: int_label_targets
    given:
      - input: ref('stg_annotations')
        rows: [{target_id: e1}, {target_id: shown}, {target_id: t1}, {target_id: S1}, {target_id: twice}, {target_id: lost}]
      - {input: "ref('core_episodes')", rows: [{episode_id: e1, public_episode_id: shown}]}
      - input: ref('core_spans')
        rows:
          - {episode_id: e1, trace_id: t1, span_id: t1}
          - {episode_id: e1, trace_id: t1, span_id: s1}
          - {episode_id: e1, trace_id: t1, span_id: twice}
          - {episode_id: e1, trace_id: t2, span_id: twice}
    expect:
      rows:
        - {target_id: e1, resolved_to: episode, target_key: episode e1, episode_id: e1, span_id: null}
        - {target_id: shown, resolved_to: episode, target_key: episode e1, episode_id: e1, span_id: null}
        - {target_id: t1, resolved_to: trace, target_key: episode e1, episode_id: e1, span_id: null}
        - {target_id: S1, resolved_to: span, target_key: span t1 s1, episode_id: e1, span_id: s1}
        - {target_id: twice, resolved_to: ambiguous, target_key: id twice, episode_id: null, span_id: null}
        - {target_id: lost, resolved_to: nothing, target_key: id lost, episode_id: null, span_id: null}
