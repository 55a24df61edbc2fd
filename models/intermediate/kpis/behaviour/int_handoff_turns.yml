version: 2

models:
  - name: int_handoff_turns
    description: One row per hand-off made after the episode's first turn, with when its turn began.

unit_tests:
  - name: a_turn_is_a_trace_or_a_turn_span_outside_any_agent
    model: int_handoff_turns
    given:
      - input: ref('core_spans')
        rows:
          - {episode_id: live, trace_id: a, name: run, started_at: "2026-01-05 10:00:00"}
          - {episode_id: live, trace_id: a, name: turn, actor: intake, started_at: "2026-01-05 10:01:00"}
          - {episode_id: live, trace_id: b, name: run, started_at: "2026-01-05 11:00:00"}
          - {episode_id: bench, trace_id: c, name: episode, started_at: "2026-01-05 10:00:00"}
          - {episode_id: bench, trace_id: c, name: turn, started_at: "2026-01-05 10:00:01"}
          - {episode_id: bench, trace_id: c, name: turn, started_at: "2026-01-05 10:05:00"}
      - input: ref('core_handoffs')
        rows:
          - {episode_id: live, handoff_id: first_trace, handed_off_at: "2026-01-05 10:02:00"}
          - {episode_id: live, handoff_id: second_trace, handed_off_at: "2026-01-05 11:00:00"}
          - {episode_id: bench, handoff_id: first_turn, handed_off_at: "2026-01-05 10:02:00"}
          - {episode_id: bench, handoff_id: second_turn, handed_off_at: "2026-01-05 10:06:00"}
    expect:
      rows:
        - {handoff_id: second_trace, turn_started_at: "2026-01-05 11:00:00"}
        - {handoff_id: second_turn, turn_started_at: "2026-01-05 10:05:00"}
