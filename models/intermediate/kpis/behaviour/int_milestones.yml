version: 2

models:
  - name: int_milestones
    description: One row per episode and milestone expected of it.

unit_tests:
  - name: a_milestone_is_named_or_is_a_tool_call_that_worked
    model: int_milestones
    given:
      - input: ref('core_episodes')
        rows:
          - {episode_id: e, milestones: '["Plan Confirmed", "read_chart", "read_chart", "send"]'}
          - {episode_id: other}
      - input: ref('core_spans')
        rows:
          - {episode_id: e, actor: late, milestone: plan_confirmed, started_at: "2026-01-05 10:05:00"}
          - {episode_id: e, actor: early, milestone: plan_confirmed, tool_name: read_chart, is_tool_call: true, is_error: false, started_at: "2026-01-05 10:01:00"}
          - {episode_id: e, actor: early, tool_name: send, is_tool_call: true, is_error: true, started_at: "2026-01-05 10:02:00"}
          - {episode_id: other, actor: early, milestone: send, started_at: "2026-01-05 10:02:00"}
    expect:
      rows:
        - {milestone: plan_confirmed, is_reached: true, actor: early}
        - {milestone: read_chart, is_reached: true, actor: early}
        - {milestone: send, is_reached: false, actor: null}
