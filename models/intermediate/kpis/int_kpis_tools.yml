version: 2

models:
  - name: int_kpis_tools
    description: The rows of the KPIs for tool errors and loops.

unit_tests:
  - name: a_loop_is_three_equal_calls_in_one_trace
    model: int_kpis_tools
    given:
      - input: ref('core_tool_calls')
        rows:
          - {episode_id: loop, trace_id: t, tool_name: a, arguments: x, is_error: true}
          - {episode_id: loop, trace_id: t, tool_name: a, arguments: x, is_error: true}
          - {episode_id: loop, trace_id: t, tool_name: a, arguments: x, is_error: true}
          - {episode_id: days, trace_id: t, tool_name: a, arguments: x}
          - {episode_id: days, trace_id: t, tool_name: a, arguments: x}
          - {episode_id: days, trace_id: u, tool_name: a, arguments: x}
          - {episode_id: days, trace_id: t, tool_name: a, arguments: z}
          - {episode_id: blind, trace_id: t, tool_name: a}
          - {episode_id: blind, trace_id: t, tool_name: a}
          - {episode_id: blind, trace_id: t, tool_name: a}
      - input: ref('int_errors')
        rows:
          - {episode_id: loop, step: tool, is_recovered: false}
          - {episode_id: loop, step: model, is_recovered: true}
    expect:
      rows:
        - {episode_id: loop, kpi: loop_rate, numerator: 1, denominator: 1}
        - {episode_id: loop, kpi: tool_error_rate, numerator: 3, denominator: 3}
        - {episode_id: loop, kpi: tool_recovery_rate, numerator: 0, denominator: 1}
        - {episode_id: days, kpi: loop_rate, numerator: 0, denominator: 1}
        - {episode_id: days, kpi: tool_error_rate, numerator: 0, denominator: 4}
        - {episode_id: blind, kpi: loop_rate, numerator: null, denominator: 1}
        - {episode_id: blind, kpi: tool_error_rate, numerator: 0, denominator: 3}
