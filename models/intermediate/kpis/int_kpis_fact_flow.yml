version: 2

models:
  - name: int_kpis_fact_flow
    description: Evidence traceability and state continuity, one row per claim or fact.

unit_tests:
  - name: continuity_counts_only_facts_from_before_the_turn
    model: int_kpis_fact_flow
    given:
      - {input: ref('core_claims'), rows: []}
      - {input: ref('int_handoff_turns'), rows: [{trace_id: t, handoff_id: h, turn_started_at: "2026-01-05 11:00:00"}]}
      - input: ref('core_handoff_facts')
        rows:
          - {episode_id: kept, trace_id: t, handoff_id: h, known_at: "2026-01-05 10:00:00", fate: carried}
          - {episode_id: forgotten, trace_id: t, handoff_id: h, known_at: "2026-01-05 10:00:00", fate: omitted}
          - {episode_id: unrecorded, trace_id: t, handoff_id: h, known_at: "2026-01-05 10:00:00"}
          - {episode_id: same_turn, trace_id: t, handoff_id: h, known_at: "2026-01-05 11:00:00", fate: omitted}
    expect:
      rows:
        - {episode_id: kept, numerator: 1}
        - {episode_id: forgotten, numerator: 0}
        - {episode_id: unrecorded, numerator: null}
