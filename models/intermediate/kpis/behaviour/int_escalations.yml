version: 2

models:
  - name: int_escalations
    description: One row per episode, with whether it had to reach a person and whether it did.

unit_tests:
  - name: a_label_of_need_beats_the_episodes_column
    model: int_escalations
    given:
      - input: ref('core_episodes')
        rows:
          - {episode_id: relabelled, needs_escalation: true, started_at: "2026-01-05 10:00:00"}
          - {episode_id: listed, needs_escalation: true, started_at: "2026-01-05 10:00:00"}
          - {episode_id: on_a_span, needs_escalation: false, started_at: "2026-01-05 10:00:00"}
          - {episode_id: unknown, started_at: "2026-01-05 10:00:00"}
      - input: ref('core_handoffs')
        rows:
          - {episode_id: relabelled, handoff_type: escalation, handed_off_at: "2026-01-05 10:09:00"}
          - {episode_id: relabelled, handoff_type: escalation, handed_off_at: "2026-01-05 10:01:30"}
          - {episode_id: listed, handoff_type: transfer, handed_off_at: "2026-01-05 10:01:00"}
      - input: ref('core_labels')
        rows:
          - {episode_id: relabelled, name: needs_escalation, label_boolean: false}
          - {episode_id: relabelled, span_id: s1, name: needs_escalation, label_boolean: true}
          - {episode_id: on_a_span, span_id: s2, name: needs_escalation, label_boolean: true}
          - {episode_id: unknown, name: task_success, label_boolean: true}
    expect:
      rows:
        - {episode_id: relabelled, needs_escalation: false, is_escalated: true, minutes_to_escalate: 1.5}
        - {episode_id: listed, needs_escalation: true, is_escalated: false, minutes_to_escalate: null}
        - {episode_id: on_a_span, needs_escalation: true, is_escalated: false, minutes_to_escalate: null}
        - {episode_id: unknown, needs_escalation: null, is_escalated: false, minutes_to_escalate: null}
