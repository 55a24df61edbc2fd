version: 2

seeds:
  - name: default_span_attributes
    description: The vocabularies. Which attribute of a span gives each meaning.
    config:
      column_types: {meaning: string, attribute: string, priority: bigint, path: string, pattern: string}
      meta: {key: [meaning, attribute]}
    columns:
      - name: meaning
        description: What Baton reads from it.
        config:
          meta:
            required: true
            accepted: [
              episode, session, release, version, setting, encounter_id, patient_id,
              scenario_id, task_template, ux_pattern, persona, noise,
              needs_escalation, expected_tools, milestones, milestone, actor, kind,
              agent, graph_path, entity, tool, model, input_tokens, output_tokens,
              cached_tokens, cache_write_tokens, reasoning_tokens, total_tokens,
              response_id, error_type, handoff_to, handoff_from, handoff_to_kind,
              handoff_type, handoff_content, target_agent, source_agent,
              previous_agent, arguments, result, input, first_message, output,
              system_prompt, is_partial
            ]
      - {name: attribute, description: "An attribute of the span or its resource, or `event:` and an event's name.", config: {meta: {required: true}}}
      - {name: priority, description: "Of those that a span has, the lowest wins. Empty comes first."}
      - {name: path, description: "Where the value is, if the attribute holds JSON. For an event, which of its attributes.", config: {meta: {format: json_path}}}
      - {name: pattern, description: "In place of a path, a regular expression whose first group is the value.", config: {meta: {format: regex}}}
