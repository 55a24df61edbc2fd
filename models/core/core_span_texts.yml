version: 2

models:
  - name: core_span_texts
    description: One row per span, with the text that it was given and that it gave back. A view over raw, so filter it by episode.
    config: {group: traces}
    data_tests:
      - baton.unique_key: {arguments: {columns: [trace_id, span_id]}}
    columns:
      - {name: episode_id, description: "{{ doc('core_episode_id') }}"}
      - {name: trace_id, description: "{{ doc('core_trace_id') }}"}
      - {name: span_id, description: "{{ doc('core_span_id') }}"}
      - {name: kind, description: "What the span is, such as `llm`, `tool`, `agent` or `step`."}
      - {name: input, description: "A tool's arguments, or any other span's input. Null if not recorded."}
      - {name: output, description: "A tool's result, or any other span's output. Null if not recorded."}
      - {name: spread_input, description: "Where `input` is null, the messages that were recorded one by one, as a JSON list."}
      - {name: system_prompt, description: "The instructions, where they are recorded apart from the input."}
      - {name: is_cut, description: "True if the span says that it lacks something, or its input (a tool's result) stops at a limit on length."}
