version: 2

models:
  - name: int_kpis_handoffs
    description: The rows of the KPIs for pick-up and collaboration.

unit_tests:
  - name: what_nothing_checked_is_unmeasured
    model: int_kpis_handoffs
    given:
      - input: ref('core_handoff_verdicts')
        rows:
          - {episode_id: lost, handoff_type: transfer, status: lost, pickup: missed}
          - {episode_id: intact, handoff_type: escalation, status: intact, pickup: picked_up}
          - {episode_id: unchecked, handoff_type: transfer, status: unassessed, pickup: pending}
          - {episode_id: delegated, handoff_type: delegation, status: unassessed, pickup: not_checked}
      - input: ref('core_spans')
        rows: []
      - input: ref('stg_settings')
        rows:
          - {pickup_clock_skew_seconds: 5}
    expect:
      rows:
        - {episode_id: lost, kpi: pickup_rate, numerator: 0, denominator: 1}
        - {episode_id: intact, kpi: pickup_rate, numerator: 1, denominator: 1}
        - {episode_id: unchecked, kpi: pickup_rate, numerator: null, denominator: 1}

  - name: a_subtask_is_done_if_its_receiver_ends_well_after_it
    model: int_kpis_handoffs
    given:
      - input: ref('core_handoff_verdicts')
        rows:
          - {episode_id: done, receiver: b, receiver_kind: agent, is_receiver_traced: true, handoff_type: delegation, status: unassessed, handed_off_at: "2026-01-05 10:05:00"}
          - {episode_id: crashed, receiver: b, receiver_kind: agent, is_receiver_traced: true, handoff_type: delegation, status: unassessed, handed_off_at: "2026-01-05 10:05:00"}
          - {episode_id: earlier, receiver: b, receiver_kind: agent, is_receiver_traced: true, handoff_type: delegation, status: unassessed, handed_off_at: "2026-01-05 10:05:00"}
          - {episode_id: absent, receiver: b, receiver_kind: agent, is_receiver_traced: true, handoff_type: delegation, status: unassessed, handed_off_at: "2026-01-05 10:05:00"}
          - {episode_id: running, receiver: b, receiver_kind: agent, is_receiver_traced: true, handoff_type: delegation, status: unassessed, handed_off_at: "2026-01-05 10:05:00"}
          - {episode_id: broke_off, receiver: b, receiver_kind: agent, is_receiver_traced: true, handoff_type: delegation, status: unassessed, handed_off_at: "2026-01-05 10:05:00"}
          - {episode_id: untraced, receiver: b, receiver_kind: agent, is_receiver_traced: false, handoff_type: delegation, status: unassessed, handed_off_at: "2026-01-05 10:05:00"}
      - input: ref('core_spans')
        rows:
          - {episode_id: done, actor: b, is_error: true, ended_at: "2026-01-05 10:06:00"}
          - {episode_id: done, actor: b, is_error: false, ended_at: "2026-01-05 10:07:00"}
          - {episode_id: crashed, actor: b, is_error: false, ended_at: "2026-01-05 10:06:00"}
          - {episode_id: crashed, actor: b, is_error: true, ended_at: "2026-01-05 10:07:00"}
          - {episode_id: running, actor: b, is_error: true, ended_at: "2026-01-05 10:06:00"}
          - {episode_id: running, actor: b, is_error: false}
          - {episode_id: broke_off, actor: b, is_error: false, ended_at: "2026-01-05 10:06:00"}
          - {episode_id: broke_off, actor: b, is_error: true}
          - {episode_id: earlier, actor: b, is_error: false, ended_at: "2026-01-05 10:04:00"}
      - input: ref('stg_settings')
        rows:
          - {pickup_clock_skew_seconds: 5}
    expect:
      rows:
        - {episode_id: done, kpi: collaboration_success_rate, numerator: 1, denominator: 1}
        - {episode_id: crashed, kpi: collaboration_success_rate, numerator: 0, denominator: 1}
        - {episode_id: earlier, kpi: collaboration_success_rate, numerator: 0, denominator: 1}
        - {episode_id: absent, kpi: collaboration_success_rate, numerator: 0, denominator: 1}
        - {episode_id: untraced, kpi: collaboration_success_rate, numerator: null, denominator: 1}
        - {episode_id: running, kpi: collaboration_success_rate, numerator: null, denominator: 1}
        - {episode_id: broke_off, kpi: collaboration_success_rate, numerator: 0, denominator: 1}
