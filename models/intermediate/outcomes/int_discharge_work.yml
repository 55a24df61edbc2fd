version: 2

models:
  - name: int_discharge_work
    description: One row per discharge that the work log speaks for, with its totals.

unit_tests:
  - name: int_discharge_work_tells_zero_from_unknown
    model: int_discharge_work
    given:
      - input: ref('core_work')
        rows:
          - {stay_id: summed, minutes: 10, is_rework: true, labour_cost: 10}
          - {stay_id: summed, minutes: 5, is_rework: false}
          - {stay_id: zero, minutes: 0}
          - {stay_id: untimed, minutes: 5}
          - {stay_id: untimed}
      - input: ref('core_stays')
        rows:
          - {stay_id: summed, discharged_at: "2026-01-01"}
          - {stay_id: zero, discharged_at: "2026-01-01"}
          - {stay_id: untimed, discharged_at: "2026-01-01"}
          - {stay_id: silent, discharged_at: "2026-01-01"}
      - {input: "ref('stg_settings')", rows: [{work_log_complete: false}]}
    expect:
      rows:
        - {stay_id: summed, minutes: 15, rework_minutes: 10, labour_cost: null}
        - {stay_id: zero, minutes: 0, rework_minutes: 0, labour_cost: 0}
        - {stay_id: untimed, minutes: null, rework_minutes: null, labour_cost: null}

  - name: int_discharge_work_takes_silence_for_zero_in_a_complete_log
    model: int_discharge_work
    given:
      - {input: "ref('core_work')", rows: [{stay_id: untimed}]}
      - input: ref('core_stays')
        rows:
          - {stay_id: untimed, discharged_at: "2026-01-01"}
          - {stay_id: silent, discharged_at: "2026-01-01"}
      - {input: "ref('stg_settings')", rows: [{work_log_complete: true}]}
    expect:
      rows:
        - {stay_id: untimed, minutes: null}
        - {stay_id: silent, minutes: 0}
