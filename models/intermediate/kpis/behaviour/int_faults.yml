version: 2

models:
  - name: int_faults
    description: One row per thing that went wrong in an episode and was not put right.

unit_tests:
  - name: each_fault_has_its_layer
    model: int_faults
    given:
      - input: ref('int_errors')
        rows:
          - {span_id: m, step: model, is_recovered: false}
          - {span_id: t, step: tool, is_recovered: false}
          - {span_id: mended, step: tool, is_recovered: true}
      - input: ref('core_handoff_verdicts')
        rows:
          - {handoff_id: h1, status: lost, pickup: picked_up}
          - {handoff_id: h2, status: unassessed, pickup: missed}
          - {handoff_id: h3, status: intact, pickup: pending}
      - input: ref('int_escalations')
        rows:
          - {needs_escalation: true, is_escalated: false}
          - {needs_escalation: false, is_escalated: true}
      - input: ref('int_milestones')
        rows:
          - {is_reached: false}
          - {is_reached: true}
    expect:
      rows:
        - {span_id: m, layer: model, fault: model_error}
        - {span_id: t, layer: agent, fault: tool_error}
        - {span_id: h1, layer: workflow, fault: baton_lost}
        - {span_id: h2, layer: workflow, fault: missed_pickup}
        - {span_id: null, layer: workflow, fault: missed_escalation}
        - {span_id: null, layer: agent, fault: missed_milestone}
