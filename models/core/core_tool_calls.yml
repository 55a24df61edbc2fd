version: 2

models:
  - name: core_tool_calls
    description: One row per tool call, with its arguments and result. Hand-off tools are left out.
    config: {group: traces}
    data_tests:
      - baton.unique_key: {arguments: {columns: [trace_id, span_id]}}
    columns:
      - name: episode_id
        description: "{{ doc('core_episode_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_episodes')", field: episode_id}}
      - {name: trace_id, description: "{{ doc('core_trace_id') }}"}
      - {name: span_id, description: "{{ doc('core_span_id') }}"}
      - {name: tool_name, description: The tool.}
      - {name: actor, description: "{{ doc('core_actor') }}"}
      - {name: started_at, description: "When it began, in UTC."}
      - {name: ended_at, description: "When it ended, in UTC. Null if it has no end."}
      - {name: is_error, description: True if it failed.}
      - {name: arguments, description: "What the tool was given, without the framework's wrapping. Null if not recorded."}
      - {name: result, description: "What it gave back, likewise."}
