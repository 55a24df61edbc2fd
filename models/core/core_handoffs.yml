version: 2

models:
  - name: int_handoffs
    description: One row per hand-off, with what its receiver was given.

unit_tests:
  - name: content_is_what_was_stated_else_what_the_receiver_read
    model: int_handoffs
    given:
      - input: ref('int_handoff_edges')
        rows:
          - {trace_id: t, handoff_id: stated, receiver_kind: agent, is_detected: true}
          - {trace_id: t, handoff_id: detected, receiver_kind: agent, is_detected: true}
          - {trace_id: t, handoff_id: paged, receiver_kind: human, is_detected: true}
          - {trace_id: t, handoff_id: bare, receiver_kind: agent, is_detected: false}
      - input: ref('int_handoff_markers')
        rows:
          - {trace_id: t, span_id: stated, content: note}
          - {trace_id: t, span_id: detected, arguments: "{}"}
          - {trace_id: t, span_id: paged, arguments: '{"why": "dizzy"}'}
      - input: ref('int_receiver_inputs')
        rows:
          - {trace_id: t, handoff_id: stated, content: input}
          - {trace_id: t, handoff_id: detected, content: '[{"role": "assistant"}]'}
          - {trace_id: t, handoff_id: bare, content: input}
    expect:
      rows:
        - {handoff_id: stated, content: note, is_transcript: false}
        - {handoff_id: detected, content: '[{"role": "assistant"}]', is_transcript: true}
        - {handoff_id: paged, content: '{"why": "dizzy"}', is_transcript: false}
        - {handoff_id: bare, content: null, is_transcript: false}
