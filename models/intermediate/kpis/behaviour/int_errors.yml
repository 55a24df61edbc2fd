version: 2

models:
  - name: int_errors
    description: One row per failed step, with whether a later one put it right.

unit_tests:
  - name: only_a_later_success_of_the_same_step_recovers
    model: int_errors
    given:
      - input: ref('core_spans')
        rows:
          - {episode_id: e, span_id: retried, is_tool_call: true, tool_name: a, is_error: true, started_at: "2026-01-05 10:01:00"}
          - {episode_id: e, span_id: retry, is_tool_call: true, tool_name: a, is_error: false, started_at: "2026-01-05 10:02:00"}
          - {episode_id: e, span_id: too_late, is_tool_call: true, tool_name: a, is_error: true, started_at: "2026-01-05 10:03:00"}
          - {episode_id: e, span_id: other_tool, is_tool_call: true, tool_name: b, is_error: false, started_at: "2026-01-05 10:04:00"}
          - {episode_id: f, span_id: other_episode, is_tool_call: true, tool_name: a, is_error: false, started_at: "2026-01-05 10:04:00"}
          - {episode_id: e, span_id: model, is_llm_call: true, actor: x, is_error: true, started_at: "2026-01-05 10:01:00"}
          - {episode_id: e, span_id: plumbing, parent_span_id: retried, is_error: true, started_at: "2026-01-05 10:01:00"}
          - {episode_id: f, span_id: crash, is_error: true, started_at: "2026-01-05 10:01:00"}
    expect:
      rows:
        - {span_id: retried, step: tool, is_recovered: true}
        - {span_id: too_late, step: tool, is_recovered: false}
        - {span_id: model, step: model, is_recovered: false}
        - {span_id: crash, step: agent, is_recovered: false}
