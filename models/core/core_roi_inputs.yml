version: 2

models:
  - name: int_roi_inputs
    description: One row per scenario, arm and input, with the value that the forecast takes and whether it is used.

unit_tests:
  - name: the_cautious_end_is_the_one_that_is_worth_less
    model: int_roi_inputs
    given:
      - input: ref('int_roi_arms')
        rows:
          - {scenario: plain, arm: v1, is_cautious: false, value_per_readmission: 1}
          - {scenario: gains, arm: v1, is_cautious: true, value_per_readmission: 1}
          - {scenario: loses, arm: v1, is_cautious: true, value_per_readmission: -1}
      - input: ref('stg_roi_assumptions')
        rows:
          - {scenario: gains, name: adoption, value: 0.5, low: 0.25, high: 1}
          - {scenario: gains, name: assumed_minutes_saved, value: 5}
      - input: ref('int_roi_measurements')
        rows: [{arm: v1, name: measured_avoided_per_1000, estimate: 10, low: -5, high: 25}]
    expect:
      rows:
        - {scenario: plain, name: measured_avoided_per_1000, value: 10, is_used: true}
        - {scenario: gains, name: measured_avoided_per_1000, value: -5, is_used: true}
        - {scenario: loses, name: measured_avoided_per_1000, value: 25, is_used: true}
        - {scenario: gains, name: adoption, value: 0.5, is_used: true}
        - {scenario: gains, name: assumed_minutes_saved, value: 5, is_used: false}
