version: 2

models:
  - name: int_handoff_parties
    description: One row per hand-off, without its content.

unit_tests:
  - name: two_signs_of_one_handoff_are_one_row
    model: int_handoff_parties
    given:
      - input: ref('int_handoff_sightings')
        rows:
          - {episode_id: e, trace_id: t, span_id: tool, place: 1, turn: 1, detected_by: framework_tool, receiver: medsagent}
          - {episode_id: e, trace_id: t, span_id: stated, place: 2, turn: 1, detected_by: attribute, receiver: Meds Agent}
          - {episode_id: e, trace_id: t, span_id: pickup, place: 3, turn: 2, detected_by: nested_agent, receiver: meds_agent}
          - {episode_id: e, trace_id: t, span_id: again, place: 4, turn: 3, detected_by: framework_tool, receiver: medsagent}
          - {episode_id: e, trace_id: t, span_id: listed, place: 5, turn: 3, detected_by: attribute, receiver: Nurse}
          - {episode_id: e, trace_id: t, span_id: unlisted, place: 6, turn: 3, detected_by: attribute, receiver: gp, receiver_kind: human, handoff_type: transfer}
      - {input: ref('core_spans'), rows: [{episode_id: e, actor: meds_agent}]}
      - {input: ref('stg_actors'), rows: [{actor_key: nurse, actor: nurse, kind: human, is_traced: true}]}
    expect:
      rows:
        - {handoff_id: stated, receiver: meds_agent, handoff_type: transfer, is_receiver_traced: true}
        - {handoff_id: again, receiver: meds_agent, handoff_type: transfer, is_receiver_traced: true}
        - {handoff_id: listed, receiver: nurse, handoff_type: escalation, is_receiver_traced: true}
        - {handoff_id: unlisted, receiver: gp, handoff_type: transfer, is_receiver_traced: false}
