version: 2

models:
  - name: int_trajectories
    description: One row per episode that has expected tools, with how its calls match them.

unit_tests:
  - name: each_expected_call_pairs_once
    model: int_trajectories
    given:
      - input: ref('core_episodes')
        rows:
          - {episode_id: swapped, expected_tools: '["a", "b"]'}
          - {episode_id: padded, expected_tools: '["A", "b"]'}
          - {episode_id: short, expected_tools: '["a", "a"]'}
          - {episode_id: idle, expected_tools: '["a"]'}
          - {episode_id: none_wanted, expected_tools: '[]'}
          - {episode_id: paged, expected_tools: '["page"]'}
          - {episode_id: no_list}
      - input: ref('core_spans')
        rows:
          - {episode_id: swapped, is_tool_call: true, tool_name: b, started_at: "2026-01-05 10:00:00"}
          - {episode_id: swapped, is_tool_call: true, tool_name: a, started_at: "2026-01-05 10:01:00"}
          - {episode_id: padded, is_tool_call: true, tool_name: b, started_at: "2026-01-05 10:00:00"}
          - {episode_id: padded, is_tool_call: true, tool_name: a, started_at: "2026-01-05 10:01:00"}
          - {episode_id: padded, is_tool_call: true, tool_name: c, started_at: "2026-01-05 10:02:00"}
          - {episode_id: padded, is_tool_call: true, tool_name: b, started_at: "2026-01-05 10:03:00"}
          - {episode_id: short, is_tool_call: true, tool_name: a, started_at: "2026-01-05 10:00:00"}
          - {episode_id: short, is_handoff: true, tool_name: transfer_to_b}
          - {episode_id: paged, is_handoff: true, tool_name: page}
          - {episode_id: none_wanted, is_tool_call: true, tool_name: a, started_at: "2026-01-05 10:00:00"}
    expect:
      rows:
        - {episode_id: swapped, expected_calls: 2, calls: 2, matched_calls: 2, calls_in_order: 1}
        - {episode_id: padded, expected_calls: 2, calls: 4, matched_calls: 2, calls_in_order: 2}
        - {episode_id: short, expected_calls: 2, calls: 1, matched_calls: 1, calls_in_order: 1}
        - {episode_id: paged, expected_calls: 1, calls: 1, matched_calls: 1, calls_in_order: 1}
        - {episode_id: idle, expected_calls: 1, calls: 0, matched_calls: 0, calls_in_order: 0}
        - {episode_id: none_wanted, expected_calls: 0, calls: 1, matched_calls: 0, calls_in_order: 0}
