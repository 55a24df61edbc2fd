version: 2

models:
  - name: core_claims
    description: One row per dose or reading that a hand-off's note gave, and per source that a model cited.
    config: {group: handoffs}
    data_tests:
      - baton.unique_key: {arguments: {columns: [trace_id, span_id, claim]}}
    columns:
      - name: episode_id
        description: "{{ doc('core_episode_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_episodes')", field: episode_id}}
      - {name: trace_id, description: "{{ doc('core_trace_id') }}"}
      - {name: span_id, description: The hand-off or the model call that made the claim.}
      - {name: claim, description: "A name with its figure, or a link or DOI."}
      - {name: is_traceable, description: True if it occurs in something read earlier in the episode. Null unless all that was read is on record.}

unit_tests:
  - name: a_claim_is_traceable_only_to_what_was_read_by_then_and_unknown_after_a_gap
    model: core_claims
    given:
      - input: ref('core_handoffs')
        rows:
          - {episode_id: e, trace_id: t, handoff_id: early, is_transcript: false, handed_off_at: "2026-01-05 10:00:00"}
          - {episode_id: e, trace_id: t, handoff_id: late, is_transcript: false, handed_off_at: "2026-01-05 12:00:00"}
      - {input: ref('int_notes'), rows: [{note_id: 1, trace_id: t, handoff_id: early}, {note_id: 2, trace_id: t, handoff_id: late}]}
      - input: ref('int_note_mentions')
        rows:
          - {note_id: 1, kind: drug, name: losartan, dimension: mass, figure: "50.0"}
          - {note_id: 1, kind: drug, name: losartan, dimension: duration, figure: "7.0"}
          - {note_id: 1, kind: drug, name: atenolol, dimension: mass, figure: "25.0"}
          - {note_id: 1, kind: measure, name: bp, dimension: pressure, amount: 150/95}
          - {note_id: 2, kind: drug, name: digoxin, dimension: mass, figure: "50.0"}
      - input: ref('core_spans')
        rows:
          - &read {episode_id: e, trace_id: t, span_id: chart, is_tool_call: true, is_error: false, ended_at: "2026-01-05 10:00:00"}
          - {<<: *read, span_id: slow, started_at: "2026-01-05 09:00:00", ended_at: "2026-01-05 10:00:01"}
          - {<<: *read, span_id: unrecorded, ended_at: "2026-01-05 11:00:00"}
          - {<<: *read, span_id: answer, is_tool_call: false, is_llm_call: true, started_at: "2026-01-05 10:30:00"}
      - input: ref('core_span_texts')
        rows:
          - {trace_id: t, span_id: chart, output: "50 mg, 125 mcg, 150/90, https://example.org/read"}
          - {trace_id: t, span_id: slow, output: 25 mg}
          - {trace_id: t, span_id: answer, input: Why, output: "See https://example.org/read. Or https://example.org/invented"}
    expect:
      rows:
          - {claim: losartan 50.0, is_traceable: true}
          - {claim: atenolol 25.0, is_traceable: false}
          - {claim: bp 150/95, is_traceable: false}
          - {claim: digoxin 50.0, is_traceable: null}
          - {claim: "https://example.org/read", is_traceable: true}
          - {claim: "https://example.org/invented", is_traceable: false}
