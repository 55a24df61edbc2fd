version: 2

models:
  - name: int_roi_actuals
    description: One row per arm and calendar month that the encounters cover, with the discharges served.

unit_tests:
  - name: only_finished_months_have_an_actual_volume
    model: int_roi_actuals
    given:
      - {input: ref('int_outcome_months'), rows: []}
      - {input: ref('stg_settings'), rows: []}
      - input: ref('int_roi_measurements')
        rows: [{arm: v1}]
      - input: ref('core_discharges')
        rows:
          - {arm: v1, discharged_on: 2026-01-01, is_index: true, outcomes_through: 2026-04-29}
          - {arm: v1, discharged_on: 2026-01-31, is_index: false, exclusion: died}
          - {arm: usual_care, discharged_on: 2026-02-10, is_index: true}
          - {arm: v1, discharged_on: 2026-03-31, is_index: false, exclusion: censored}
          - {arm: v1, discharged_on: 2026-04-01, is_index: false, exclusion: censored}
    expect:
      rows:
        - {arm: v1, month_start: 2026-01-01, served: 1}
        - {arm: v1, month_start: 2026-02-01, served: 0}
        - {arm: v1, month_start: 2026-03-01, served: 1}

  - name: a_month_in_which_the_encounters_begin_is_not_whole
    model: int_roi_actuals
    given:
      - {input: ref('int_outcome_months'), rows: []}
      - {input: ref('stg_settings'), rows: []}
      - input: ref('int_roi_measurements')
        rows: [{arm: v1}]
      - input: ref('core_discharges')
        rows:
          - {arm: v1, discharged_on: 2026-01-02, is_index: true, outcomes_through: 2026-02-28}
          - {arm: v1, discharged_on: 2026-02-10, is_index: false, exclusion: censored}
    expect:
      rows:
        - {arm: v1, month_start: 2026-02-01, served: 1}

  - name: a_month_that_hides_a_small_count_of_discharges_is_withheld
    model: int_roi_actuals
    given:
      - {input: ref('stg_settings'), rows: [{small_cell_limit: 10}]}
      - {input: ref('int_roi_measurements'), rows: [{arm: few}, {arm: many}]}
      - input: ref('core_discharges')
        rows: [{arm: few, discharged_on: 2026-01-01, is_index: true, outcomes_through: 2026-02-28}]
      - input: ref('int_outcome_months')
        rows:
          - {arm: few, dimension: all, period_start: 2026-01-01, index_discharges: 40, is_suppressed: true}
          - {arm: few, dimension: all, period_start: 2026-02-01, index_discharges: 50, is_suppressed: false}
          - {arm: few, dimension: all, period_start: 2026-03-01, index_discharges: 10, is_suppressed: true}
          - {arm: many, dimension: all, period_start: 2026-01-01, index_discharges: 11, is_suppressed: true}
          - {arm: many, dimension: payer, period_start: 2026-01-01, index_discharges: 3, is_suppressed: true}
    expect:
      rows:
        - {arm: few, month_start: 2026-01-01, is_withheld: true}
        - {arm: few, month_start: 2026-02-01, is_withheld: false}
        - {arm: many, month_start: 2026-01-01, is_withheld: false}
        - {arm: many, month_start: 2026-02-01, is_withheld: false}
