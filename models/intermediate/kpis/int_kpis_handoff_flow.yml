version: 2

models:
  - name: int_kpis_handoff_flow
    description: Time to pick-up, repeated work and ping-pong, one row per hand-off and KPI.

unit_tests:
  - name: a_transfer_straight_back_is_ping_pong_whatever_was_delegated_between
    model: int_kpis_handoff_flow
    given:
      - input: ref('core_handoff_verdicts')
        rows:
          - {episode_id: e, trace_id: t, handoff_id: h1, handoff_type: transfer, sender: a, receiver: b, receiver_kind: agent}
          - {episode_id: e, trace_id: t, handoff_id: h2, handoff_type: delegation, sender: b, receiver: c, receiver_kind: agent}
          - {episode_id: e, trace_id: t, handoff_id: h3, handoff_type: transfer, sender: b, receiver: a, receiver_kind: agent}
          - {episode_id: f, trace_id: u, handoff_id: h4, handoff_type: escalation, sender: a, receiver: rn, receiver_kind: human, is_receiver_traced: true, pickup: picked_up, pickup_minutes: 12}
      - {input: ref('int_repeated_work'), rows: [{trace_id: u, handoff_id: h4, has_repeat: true}]}
    expect:
      rows:
        - {episode_id: e, kpi: ping_pong_rate, numerator: 0.0}
        - {episode_id: e, kpi: ping_pong_rate, numerator: 1.0}
        - {episode_id: f, kpi: minutes_to_pickup, numerator: 12.0}
        - {episode_id: f, kpi: repeated_work_rate, numerator: 1.0}
