version: 2

models:
  - name: int_kpis_fact_flow
    description: Baton loss, evidence traceability and state continuity, one row per hand-off, claim or fact.

unit_tests:
  - name: continuity_counts_only_facts_from_before_the_turn
    model: int_kpis_fact_flow
    given:
      - {input: ref('core_claims'), rows: []}
      - {input: ref('core_handoff_verdicts'), rows: []}
      - {input: ref('int_handoff_turns'), rows: [{trace_id: t, handoff_id: h, turn_started_at: "2026-01-05 11:00:00"}]}
      - input: ref('core_handoff_facts')
        rows:
          - {episode_id: kept, trace_id: t, handoff_id: h, known_at: "2026-01-05 10:00:00", fate: carried, is_certain: true}
          - {episode_id: forgotten, trace_id: t, handoff_id: h, known_at: "2026-01-05 10:00:00", fate: omitted, is_certain: true}
          - {episode_id: unsure, trace_id: t, handoff_id: h, known_at: "2026-01-05 10:00:00", fate: omitted, is_certain: false}
          - {episode_id: unrecorded, trace_id: t, handoff_id: h, known_at: "2026-01-05 10:00:00"}
          - {episode_id: same_turn, trace_id: t, handoff_id: h, known_at: "2026-01-05 11:00:00", fate: omitted}
    expect:
      rows:
        - {episode_id: kept, numerator: 1, is_in_doubt: false}
        - {episode_id: forgotten, numerator: 0, is_in_doubt: false}
        - {episode_id: unsure, numerator: null, is_in_doubt: true}
        - {episode_id: unrecorded, numerator: null, is_in_doubt: false}

  - name: a_delegation_counts_once_it_is_assessed_or_in_doubt
    model: int_kpis_fact_flow
    given:
      - {input: ref('core_claims'), rows: []}
      - {input: ref('int_handoff_turns'), rows: []}
      - {input: ref('core_handoff_facts'), rows: []}
      - input: ref('core_handoff_verdicts')
        rows:
          - {episode_id: lost, handoff_type: transfer, status: lost, is_in_doubt: false}
          - {episode_id: labelled, handoff_type: escalation, status: intact, is_in_doubt: true}
          - {episode_id: unchecked, handoff_type: transfer, status: unassessed, is_in_doubt: false}
          - {episode_id: delegated, handoff_type: delegation, status: unassessed, is_in_doubt: false}
          - {episode_id: unsure, handoff_type: delegation, status: unassessed, is_in_doubt: true}
    expect:
      rows:
        - {episode_id: lost, numerator: 1, is_in_doubt: false}
        - {episode_id: labelled, numerator: 0, is_in_doubt: false}
        - {episode_id: unchecked, numerator: null, is_in_doubt: false}
        - {episode_id: unsure, numerator: null, is_in_doubt: true}
