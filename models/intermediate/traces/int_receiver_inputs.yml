version: 2

models:
  - name: int_receiver_inputs
    description: One row per hand-off whose receiver's first input was recorded. A conversation is a JSON list of messages.

unit_tests:
  - name: the_content_is_the_receivers_first_model_input_before_its_next_handoff
    model: int_receiver_inputs
    given:
      - {input: ref('stg_span_shapes'), rows: [{shape_id: 1, input_key: input}]}
      - input: ref('int_handoff_parties')
        rows:
          - &edge {episode_id: e, trace_id: t, handoff_id: to_model, receiver: rn, is_detected: true, handed_off_at: "2026-01-05 10:00:00"}
          - {<<: *edge, handoff_id: unanswered, handed_off_at: "2026-01-05 11:00:00"}
          - {<<: *edge, handoff_id: to_agent, handed_off_at: "2026-01-05 12:00:00"}
      - input: ref('core_spans')
        rows:
          - &span {episode_id: e, trace_id: t, span_id: before, actor: rn, started_at: "2026-01-05 09:59:59"}
          - {<<: *span, span_id: wrapper, started_at: "2026-01-05 10:00:00"}
          - {<<: *span, span_id: call, started_at: "2026-01-05 10:00:01"}
          - {<<: *span, span_id: agent, started_at: "2026-01-05 12:00:00"}
      - input: ref('stg_spans')
        rows:
          - &staged {load_id: 1, line: 1, shape_id: 1, trace_id: t, span_id: before, kind: llm, has_input: true}
          - {<<: *staged, span_id: wrapper, kind: agent}
          - {<<: *staged, span_id: call}
          - {<<: *staged, span_id: agent, kind: agent}
      - input: ref('stg_span_records')
        rows:
          - {load_id: 1, line: 1, trace_id: t, span_id: before, attributes: "{input=too early}"}
          - {load_id: 1, line: 1, trace_id: t, span_id: wrapper, attributes: "{input=outer}"}
          - {load_id: 1, line: 1, trace_id: t, span_id: call, attributes: "{input=sent to the model}"}
          - {load_id: 1, line: 1, trace_id: t, span_id: agent, attributes: "{input=given to the agent}"}
    expect:
      rows:
          - {handoff_id: to_model, content: sent to the model}
          - {handoff_id: to_agent, content: given to the agent}
