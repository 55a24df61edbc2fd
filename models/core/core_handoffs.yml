version: 2

models:
  - name: core_handoffs
    description: One row per hand-off that the traces show, with what its receiver was given. `core_handoff_verdicts` says what became of it.
    config: {group: traces}
    data_tests:
      - baton.unique_key: {arguments: {columns: [trace_id, handoff_id]}}
    columns:
      - name: episode_id
        description: "{{ doc('core_episode_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_episodes')", field: episode_id}}
      - {name: trace_id, description: "{{ doc('handoff_trace_id') }}"}
      - {name: handoff_id, description: "{{ doc('handoff_id') }}"}
      - {name: handed_off_at, description: "When it happened, in UTC."}
      - {name: sender, description: "{{ doc('handoff_sender') }}"}
      - {name: receiver, description: "{{ doc('handoff_receiver') }}"}
      - {name: receiver_kind, description: "`agent` or `human`."}
      - {name: is_receiver_inferred, description: True if the trace named no receiver and the next agent to start was taken.}
      - {name: is_receiver_traced, description: "True if the receiver's work shows in the traces, so that a pick-up can be seen."}
      - {name: handoff_type, description: "{{ doc('handoff_type') }}"}
      - {name: detected_by, description: How it was recognised in the trace.}
      - {name: content, description: "The note, or the conversation, that the receiver was given. Null if it was not recorded, or is wholly masked."}
      - {name: is_transcript, description: True if the receiver was given the whole conversation.}
      - {name: is_partial, description: "True if the content is masked in part, cut short or partly dropped. It can then show that a fact was carried, never that it was lost."}

unit_tests:
  - name: content_is_what_was_stated_else_what_the_receiver_read
    model: core_handoffs
    given:
      - input: ref('int_handoff_parties')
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
