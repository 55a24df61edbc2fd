version: 2

models:
  - name: int_roi_assumptions
    description: One row per scenario, arm to forecast and assumption in force for it.

unit_tests:
  - name: a_row_that_names_an_arm_holds_for_it_alone
    model: int_roi_assumptions
    given:
      - input: ref('int_arm_designs')
        rows: [{arm: Vendor A, is_treated: true}, {arm: b, is_treated: true}, {arm: usual_care, is_treated: false}]
      - input: ref('stg_roi_assumptions')
        rows: [{name: fee, value: 10}, {name: fee, value: 25, arm: vendor_a}, {name: fee, value: 99, arm: typo}]
    expect:
      rows: [{arm: Vendor A, value: 25}, {arm: b, value: 10}]
