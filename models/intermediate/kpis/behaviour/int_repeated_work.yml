version: 2

models:
  - name: int_repeated_work
    description: One row per hand-off whose receiver called a tool, and whether that repeated another actor's call.

unit_tests:
  - name: only_the_same_call_with_the_same_result_by_another_actor_is_repeated_work
    model: int_repeated_work
    given:
      - input: ref('core_handoffs')
        rows:
          - {episode_id: e, trace_id: t, handoff_id: repeats, receiver: b, handed_off_at: "2026-01-05 10:01:00"}
          - {episode_id: e, trace_id: t, handoff_id: new_reading, receiver: c, handed_off_at: "2026-01-05 10:03:00"}
          - {episode_id: e, trace_id: t, handoff_id: own_call, receiver: a, handed_off_at: "2026-01-05 10:05:00"}
          - {episode_id: e, trace_id: t, handoff_id: unrecorded, receiver: b, handed_off_at: "2026-01-05 10:07:00"}
      - input: ref('core_tool_calls')
        rows:
          - {episode_id: e, actor: a, tool_name: bp, arguments: p1, result: 150/90, is_error: false, started_at: "2026-01-05 10:00:00"}
          - {episode_id: e, actor: b, tool_name: bp, arguments: p1, result: 150/90, is_error: false, started_at: "2026-01-05 10:02:00"}
          - {episode_id: e, actor: c, tool_name: bp, arguments: p1, result: 140/85, is_error: false, started_at: "2026-01-05 10:04:00"}
          - {episode_id: e, actor: a, tool_name: bp, arguments: p1, result: 150/90, is_error: false, started_at: "2026-01-05 10:06:00"}
          - {episode_id: e, actor: b, tool_name: bp, is_error: false, started_at: "2026-01-05 10:08:00"}
    expect:
      rows:
        - {handoff_id: repeats, has_repeat: true}
        - {handoff_id: new_reading, has_repeat: false}
        - {handoff_id: own_call, has_repeat: false}
        - {handoff_id: unrecorded, has_repeat: null}
