version: 2

models:
  - name: core_roi_inputs
    description: One row per scenario, arm and input of the forecast, assumed or measured.
    config: {group: outcomes}
    data_tests:
      - baton.unique_key: {arguments: {columns: [scenario, arm, name]}}
    columns:
      - {name: scenario, description: "`base`, or another set of assumptions."}
      - {name: arm, description: "The arm that is forecast, or `planned` until there is one."}
      - {name: name, description: "The input, as the seed `roi_catalog` names it."}
      - {name: estimate, description: Its assumed or measured value. Null if it has none.}
      - {name: low, description: The low end of its range or interval.}
      - {name: high, description: The high end.}
      - {name: standard_error, description: "The standard error, if it was measured."}
      - {name: is_default, description: True if it is Baton's default.}
      - {name: is_effect, description: True for an effect of the programme.}
      - {name: is_proven, description: "True if it was measured, and its interval leaves out zero."}
      - {name: value, description: "What the forecast takes: the estimate, or an effect's worse end under `cautious_effects`."}
      - {name: is_used, description: True if the forecast of this scenario and arm rests on it.}

unit_tests:
  - name: the_cautious_end_is_the_one_that_is_worth_less
    model: core_roi_inputs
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
