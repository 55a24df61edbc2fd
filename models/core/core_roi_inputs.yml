version: 2

models:
  - name: core_roi_inputs
    description: One row per assumption set, arm and input of the forecast, assumed or measured.
    config: {group: outcomes}
    data_tests:
      - baton.unique_key: {arguments: {columns: [scenario, arm, name]}}
    columns:
      - {name: scenario, description: "`base`, or another set of assumptions."}
      - {name: arm, description: "The arm that is forecast, or `planned` until there is one."}
      - {name: name, description: "The input, as the seed `roi_catalog` names it."}
      - {name: estimate, description: Its value as assumed or measured. The effect on readmissions is shrunk toward its prior.}
      - {name: low, description: The low end of its range or interval.}
      - {name: high, description: The high end.}
      - {name: standard_error, description: "The standard error, if it was measured."}
      - {name: is_default, description: True if it is Baton's default.}
      - {name: is_effect, description: True for an effect of the programme.}
      - {name: is_proven, description: "{{ doc('effect_is_proven') }}"}
      - {name: value, description: "What the forecast takes: the estimate, or an effect's worse end under `cautious_effects`."}
      - {name: is_used, description: True if the forecast of this assumption set and arm rests on it.}
      - {name: own_terms, description: "The arm, if any assumption names it. Arms with none share their draws."}
      - {name: trust, description: "{{ doc('roi_trust') }}"}
      - {name: counts_without_unproven, description: "True for an effect that is proven, or that clearly costs money."}
      - {name: value_as_measured, description: "What the forecast would take with nothing shrunk."}

unit_tests:
  - name: the_cautious_end_is_the_one_that_is_worth_less
    model: core_roi_inputs
    given:
      - input: ref('int_roi_arms')
        rows:
          - {scenario: plain, arm: v1, is_cautious: false, value_per_readmission: 1}
          - {scenario: gains, arm: v1, is_cautious: true, value_per_readmission: 1}
          - {scenario: loses, arm: v1, is_cautious: true, value_per_readmission: -1}
      - input: ref('int_roi_assumptions')
        rows:
          - {scenario: gains, arm: v1, name: adoption, value: 0.5, low: 0.25, high: 1}
          - {scenario: gains, arm: v1, name: assumed_minutes_saved, value: 5}
      - input: ref('int_roi_measurements')
        rows: [{arm: v1, name: measured_avoided_per_1000, estimate: 10, low: -5, high: 25}]
    expect:
      rows:
        - {scenario: plain, name: measured_avoided_per_1000, value: 10, is_used: true}
        - {scenario: gains, name: measured_avoided_per_1000, value: -5, is_used: true}
        - {scenario: loses, name: measured_avoided_per_1000, value: 25, is_used: true}
        - {scenario: gains, name: adoption, value: 0.5, is_used: true}
        - {scenario: gains, name: assumed_minutes_saved, value: 5, is_used: false}

  - name: readmissions_are_shrunk_and_a_clear_cost_counts_unproven
    model: core_roi_inputs
    given:
      - input: ref('int_roi_arms')
        rows:
          - &gains {scenario: gains, arm: v1, is_cautious: false, value_per_readmission: 1, is_shrunk: true, readmission_prior_mean: 0.125, readmission_prior_spread: 0.25}
          - {<<: *gains, scenario: loses, value_per_readmission: -1, is_shrunk: false}
      - {input: ref('int_roi_assumptions'), rows: []}
      - input: ref('int_roi_measurements')
        rows:
          - {arm: v1, name: measured_avoided_per_1000, estimate: 90, standard_error: 20, low: 51, high: 129, usual_level: 80, is_proven: false}
          - {arm: v1, name: measured_minutes_saved, estimate: -5, standard_error: 1, low: -7, high: -3, usual_level: 80, is_proven: false}
    expect:
      rows:
        # The prior is 10, give or take 20, so the pilot and the prior weigh the same.
        - {scenario: gains, name: measured_avoided_per_1000, trust: 0.5, value: 50, value_as_measured: 90, counts_without_unproven: false}
        - {scenario: loses, name: measured_avoided_per_1000, trust: null, value: 90, value_as_measured: 90, counts_without_unproven: true}
        - {scenario: gains, name: measured_minutes_saved, trust: null, value: -5, value_as_measured: -5, counts_without_unproven: true}
        - {scenario: loses, name: measured_minutes_saved, trust: null, value: -5, value_as_measured: -5, counts_without_unproven: true}
