version: 2

models:
  - name: int_roi_measurements
    description: One row per arm to forecast and measured input, null with a reason where there is no estimate.

unit_tests:
  - name: an_arm_that_stays_out_of_the_forecast_keeps_only_its_lever
    model: int_roi_measurements
    given:
      - {input: ref('int_roi_assumptions'), rows: [{arm: v1}]}
      - input: ref('int_arm_designs')
        rows: [{arm: v1, knows_who_was_eligible: false, eligibility_reason: needs a cohort}]
      - input: ref('core_arm_effects')
        rows: [{arm: v1, outcome: minutes, saved: 10, standard_error: 1}]
      - input: ref('int_lever_effects')
        rows:
          - {arm: v1, outcome: minutes, saved: -2, standard_error: 1}
          - {arm: v1, outcome: labour_cost, reason: needs role_rates}
          - {arm: v1, outcome: readmissions, saved: 0.125, standard_error: 0.125}
    expect:
      rows:
        - {arm: v1, name: measured_minutes_saved, estimate: null, is_proven: false, reason: needs a cohort}
        - {arm: v1, name: measured_labour_cost_saved, estimate: null, is_proven: false, reason: needs a cohort}
        - {arm: v1, name: measured_avoided_per_1000, estimate: null, is_proven: false, reason: needs a cohort}
        - {arm: v1, name: lever_minutes_saved, estimate: -2, is_proven: false, reason: null}
        - {arm: v1, name: lever_labour_cost_saved, estimate: null, is_proven: false, reason: needs role_rates}
        - {arm: v1, name: lever_avoided_per_1000, estimate: 125, is_proven: false, reason: null}
