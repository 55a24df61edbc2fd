version: 2

models:
  - name: int_handoff_sightings
    description: One row per sign of a hand-off. One hand-off may have several.

unit_tests:
  - name: an_absent_receiver_is_the_next_agent_and_a_workflow_delegates_nothing
    model: int_handoff_sightings
    given:
      - input: ref('core_spans')
        rows:
          - {trace_id: t, span_id: "1", started_at: "2026-01-05 10:00:00", actor: a, caller: crew, is_agent: true, is_handoff: false, is_llm_call: false}
          - {trace_id: t, span_id: "3", started_at: "2026-01-05 10:00:01", actor: a, caller: a, is_agent: false, is_handoff: true, is_llm_call: false}
          - {trace_id: t, span_id: "2", started_at: "2026-01-05 10:00:01", actor: b, caller: crew, is_agent: true, is_handoff: false, is_llm_call: false}
          - {trace_id: t, span_id: "4", started_at: "2026-01-05 10:00:02", actor: b, caller: b, is_agent: false, is_handoff: false, is_llm_call: true}
          - {trace_id: t, span_id: "5", started_at: "2026-01-05 10:00:03", actor: c, caller: b, is_agent: true, is_handoff: false, is_llm_call: false}
      - {input: ref('int_handoff_markers'), rows: [{trace_id: t, span_id: "3", detected_by: framework_tool}]}
      - input: ref('stg_spans')
        rows: [{trace_id: t, span_id: "1"}, {trace_id: t, span_id: "2"}, {trace_id: t, span_id: "5"}]
    expect:
      rows:
        - {span_id: "3", sender: a, receiver: b, is_receiver_inferred: true, handoff_type: null}
        - {span_id: "5", sender: b, receiver: c, is_receiver_inferred: false, handoff_type: delegation}
