version: 2

models:
  - name: roi_variance
    description: "Each frozen forecast against what happened, one row per forecast, assumption set, arm, month and measure."
    columns:
      - {name: forecast, data_type: string, description: "The name given to `baton roi --freeze`."}
      - {name: scenario, data_type: string, description: "{{ doc('scenario') }}"}
      - {name: arm, data_type: string, description: "The arm whose actuals these are."}
      - {name: month, data_type: bigint, description: "The month of the forecast. Null for an effect or the model cost."}
      - {name: month_start, data_type: date, description: "The first day of that month."}
      - {name: measure, data_type: string, description: "A line of `roi_forecast`, or an effect or the model cost of `roi_summary`."}
      - {name: forecast_value, data_type: double, description: "The figure as it was frozen."}
      - {name: actual_value, data_type: double, description: "From the month's discharges and today's measured effects and model cost, at the frozen prices and fees."}
      - {name: variance, data_type: double, description: "Actual less forecast."}
      - {name: frozen_arm, data_type: string, description: "The arm that was frozen: the same one, or `planned`."}
      - {name: frozen_npv, data_type: double, description: "The NPV that was approved."}
      - {name: frozen_at, data_type: timestamp, description: "When it was frozen, in UTC."}
      - {name: evidence, data_type: string, description: "{{ doc('evidence') }}"}
      - {name: warnings, data_type: string, description: "{{ doc('roi_warnings') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}
      - {name: is_suppressed, data_type: boolean, description: "{{ doc('is_suppressed') }}"}

unit_tests:
  - name: a_frozen_plan_meets_the_later_arm_at_frozen_prices_and_an_unknown_is_never_zero
    model: roi_variance
    overrides: &assumptions
      macros:
        # A unit test has no graph to read the seed's YAML from.
        baton.roi_assumption_rules: [
          time_realisation, at_risk_share, readmission_cost, readmission_margin, backfill_share,
          penalty_per_readmission, penalty_lag_months, fee_per_discharge, fixed_cost_per_month, one_time_cost,
          labour_cost_per_hour]
    given:
      - {input: ref('stg_settings'), rows: [{small_cell_limit: 10}]}
      - {input: ref('int_arms'), rows: [{arm: v1}]}
      - {input: ref('int_roi_measurements'), rows: [{arm: v1, name: measured_labour_cost_saved, estimate: 8}]}
      - {input: ref('int_roi_actuals'), rows: [{arm: v1, month_start: "2026-01-01", served: 20}]}
      - input: ref('stg_frozen_forecasts')
        rows:
          - &plan {forecast: f, scenario: s, arm: planned, name: time_realisation, value: 0.5}
          - {<<: *plan, name: fee_per_discharge, value: 2}
          - {<<: *plan, name: fixed_cost_per_month, value: 10}
          - {<<: *plan, name: one_time_cost, value: 500}
          - {<<: *plan, month: 0, name: cost, value: 500}
          - {<<: *plan, month: 1, name: month_start, value: null, date_value: "2026-01-01"}
          - {<<: *plan, month: 1, name: labour_value, value: 100}
          - {<<: *plan, month: 1, name: cost, value: 40}
          - {<<: *plan, month: 1, name: net, value: 60}
          - {<<: *plan, month: 2, name: month_start, value: null, date_value: "2026-02-01"}
          - {<<: *plan, month: 2, name: labour_value, value: 100}
    expect:
      rows:
          - {arm: v1, month: 1, measure: labour_value, variance: -20, warnings: null, reason: null}
          - {arm: v1, month: 1, measure: cost, variance: 10, warnings: model cost is unknown and left out, reason: null}
          - {arm: v1, month: 1, measure: net, variance: null, warnings: model cost is unknown and left out,
             reason: needs a measured effect; roi_effects says what is missing}
          - {arm: v1, month: 2, measure: labour_value, variance: null, warnings: null, reason: needs encounters for the whole month}

  - name: minutes_with_no_role_rate_take_the_frozen_hourly_cost_as_the_forecast_did
    model: roi_variance
    overrides: *assumptions
    given:
      - {input: ref('stg_settings'), rows: [{small_cell_limit: 10}]}
      - {input: ref('int_arms'), rows: [{arm: v1}]}
      - {input: ref('int_roi_measurements'), rows: [{arm: v1, name: measured_minutes_saved, estimate: 8}]}
      - {input: ref('int_roi_actuals'), rows: []}
      - input: ref('stg_frozen_forecasts')
        rows:
          - {<<: *plan, name: labour_cost_per_hour, value: 90}
          - {<<: *plan, name: labour_cost_saved, value: 15}
    expect:
      rows:
          - {measure: labour_cost_saved, actual_value: 12, variance: -3}

  - name: a_withheld_volume_hides_its_month_and_the_penalty_that_rests_on_it
    model: roi_variance
    overrides: *assumptions
    given:
      - {input: ref('stg_settings'), rows: [{small_cell_limit: 10}]}
      - {input: ref('int_arms'), rows: [{arm: v1}]}
      - {input: ref('int_roi_measurements'), rows: [{arm: v1}]}
      - input: ref('int_roi_actuals')
        rows:
          - {arm: v1, month_start: "2026-01-01", served: 20, is_withheld: true}
          - {arm: v1, month_start: "2026-02-01", served: 30, is_withheld: true}
          - {arm: v1, month_start: "2026-03-01", served: 40, is_withheld: false}
      - input: ref('stg_frozen_forecasts')
        rows:
          - {<<: *plan, name: penalty_lag_months, value: 1}
          - {<<: *plan, month: 1, name: month_start, date_value: "2026-01-01"}
          - {<<: *plan, month: 2, name: month_start, date_value: "2026-02-01"}
          - {<<: *plan, month: 3, name: month_start, date_value: "2026-03-01"}
          - {<<: *plan, month: 1, name: served}
          - {<<: *plan, month: 2, name: served}
          - {<<: *plan, month: 3, name: served}
          - {<<: *plan, month: 3, name: net}
    expect:
      rows:
          - {month: 1, measure: served, is_suppressed: true}
          - {month: 2, measure: served, is_suppressed: true}
          - {month: 3, measure: served, is_suppressed: false}
          - {month: 3, measure: net, is_suppressed: true}
