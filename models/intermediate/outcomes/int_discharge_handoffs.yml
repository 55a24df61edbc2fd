version: 2

models:
  - name: int_discharge_handoffs
    description: One row per index discharge with a production hand-off that is assessed or in doubt.

unit_tests:
  - name: int_discharge_handoffs_counts_assessed_handoffs_before_the_next_stay
    model: int_discharge_handoffs
    given:
      - input: ref('core_discharges')
        rows:
          - {stay_id: d, is_index: true, next_admitted_at: "2026-01-10"}
          - {stay_id: excluded, is_index: false}
      - input: ref('core_episode_stays')
        rows:
          - {episode_id: real, stay_id: d, setting: production}
          - {episode_id: played, stay_id: d, setting: simulation}
          - {episode_id: other, stay_id: excluded, setting: production}
      - input: ref('core_handoff_verdicts')
        rows:
          - {episode_id: real, status: lost, handed_off_at: "2026-01-09"}
          - {episode_id: real, status: intact, handed_off_at: "2026-01-09"}
          - {episode_id: real, status: unassessed, handed_off_at: "2026-01-09"}
          - {episode_id: real, status: unassessed, handed_off_at: "2026-01-09", is_in_doubt: true}
          - {episode_id: real, status: lost, handed_off_at: "2026-01-10"}
          - {episode_id: played, status: lost, handed_off_at: "2026-01-09"}
          - {episode_id: other, status: lost, handed_off_at: "2026-01-09"}
    expect:
      rows:
        - {stay_id: d, assessed: 2, in_doubt: 1, lost: 1}
