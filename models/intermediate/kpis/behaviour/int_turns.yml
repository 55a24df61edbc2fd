version: 2

models:
  - name: int_turns
    description: One row per trace in which agents worked, with how long they took.

unit_tests:
  - name: a_turn_leaves_out_people_and_needs_its_end
    model: int_turns
    given:
      - input: ref('core_spans')
        rows:
          - {episode_id: e, trace_id: first, is_llm_call: true, started_at: "2026-01-05 10:00:00", ended_at: "2026-01-05 10:00:04"}
          - {episode_id: e, trace_id: first, is_tool_call: true, started_at: "2026-01-05 10:00:05", ended_at: "2026-01-05 10:00:09"}
          - {episode_id: e, trace_id: first, actor: nurse, started_at: "2026-01-05 10:40:00", ended_at: "2026-01-05 10:50:00"}
          - {episode_id: e, trace_id: open, is_agent: true, started_at: "2026-01-05 10:55:00"}
          - {episode_id: e, trace_id: open, is_llm_call: true, started_at: "2026-01-05 10:55:00", ended_at: "2026-01-05 10:56:00"}
    expect:
      rows:
        - {trace_id: first, seconds: 9}
        - {trace_id: open, seconds: null}
