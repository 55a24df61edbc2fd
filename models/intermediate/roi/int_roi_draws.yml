version: 2

models:
  - name: int_roi_draws
    description: One row per scenario and Monte Carlo draw. A draw depends only on its number and the name of the input.

unit_tests:
  - name: a_range_is_drawn_the_same_every_time_and_a_fixed_assumption_stays
    model: int_roi_draws
    overrides:
      macros:
        # A unit test has no graph to read the seed's YAML from.
        baton.roi_assumption_rules:
          adoption: {type: double}
          ramp_months: {type: double}
          horizon_months: {type: bigint}
          discount_rate: {type: double}
          penalty_lag_months: {type: bigint}
    given:
      - {input: ref('stg_settings'), rows: [{monte_carlo_draws: 4}]}
      - input: ref('int_roi_arms')
        rows:
          - {scenario: s, arm: a, has_effect: true}
          - {scenario: s, arm: b, has_effect: true}
          - {scenario: idle, arm: a, has_effect: false}
      - input: ref('core_roi_inputs')
        rows:
          - {scenario: s, name: penalty_lag_months, value: 20, low: 0, high: 60}
          - {scenario: s, name: adoption, value: 0.5, low: 0.5, high: 0.5}
          - {scenario: s, name: ramp_months, value: 2}
          - {scenario: s, name: horizon_months, value: 3}
          - {scenario: s, name: discount_rate, value: 0}
          - {scenario: idle, name: adoption, value: 1}
    expect:
      rows:
          # The lags are the triangle's quantiles at the MD5 of "penalty_lag_months:<draw>", in whole months.
          - {scenario: s, draw: 1, penalty_lag_months: 35, adoption: 0.5, serving_months_pv: 2.5}
          - {scenario: s, draw: 2, penalty_lag_months: 28, adoption: 0.5, serving_months_pv: 2.5}
          - {scenario: s, draw: 3, penalty_lag_months: 28, adoption: 0.5, serving_months_pv: 2.5}
          - {scenario: s, draw: 4, penalty_lag_months: 9, adoption: 0.5, serving_months_pv: 2.5}
