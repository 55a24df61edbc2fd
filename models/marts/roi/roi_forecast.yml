version: 2

models:
  - name: roi_forecast
    description: "The forecast, one row per assumption set, arm and month."
    columns:
      - {name: scenario, data_type: string, description: "{{ doc('scenario') }}"}
      - {name: arm, data_type: string, description: "{{ doc('roi_arm') }}"}
      - {name: month, data_type: bigint, description: "From 0, which holds only the one-time cost, to the horizon."}
      - {name: served, data_type: double, description: "Discharges that the programme serves."}
      - {name: labour_value, data_type: double, description: "The part of the saved clinician time that becomes money."}
      - {name: readmission_value, data_type: double, description: "What avoided readmissions are worth. Negative where they cost income."}
      - {name: cost, data_type: double, description: "Fees, model cost, fixed cost and, at the start, the one-time cost."}
      - {name: net, data_type: double, description: "Labour value plus readmission value, less cost."}
      - {name: cumulative_net, data_type: double, description: "The net so far, undiscounted."}
      - {name: discount_factor, data_type: double, description: "What money in this month is worth at the start."}
      - {name: discounted_net, data_type: double, description: "The net in present money. These add up to the NPV."}
      - {name: hours_freed, data_type: double, description: "Clinician hours freed. Time, not cash: the part that becomes money is in `labour_value`."}
      - {name: month_start, data_type: date, description: "The first day of the month. Month 0 shares it with month 1."}
      - {name: evidence, data_type: string, description: "{{ doc('evidence') }}"}
      - {name: warnings, data_type: string, description: "{{ doc('roi_warnings') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: months_ramp_up_the_penalty_lags_and_an_arm_with_no_effect_is_null
    model: roi_forecast
    given:
      - {input: ref('int_roi_calendar'), rows: [{month: 0}, {month: 1}, {month: 2}, {month: 3}, {month: 4}]}
      - input: ref('int_roi_cases')
        rows:
          # A full month serves 8. An avoided readmission is worth 500 - 100, and 80 a month later.
          - &case {scenario: base, arm: ramped, kind: forecast, has_effect: true, discharges_per_year: 192, adoption: 0.5,
             ramp_months: 2, horizon_months: 3, discount_rate: 0, labour_cost_saved: 30, time_realisation: 0.5,
             avoided_per_1000: 125, at_risk_share: 0.5, readmission_cost: 1000, backfill_share: 0.5, readmission_margin: 400,
             penalty_per_readmission: 80, penalty_lag_months: 1, fee_per_discharge: 8, model_cost_per_discharge: 2,
             fixed_cost_per_month: 100, one_time_cost: 500}
          - {<<: *case, kind: proven}
          - {<<: *case, arm: fee_for_service, ramp_months: 0, horizon_months: 1, at_risk_share: 0,
             labour_cost_saved: null, model_cost_per_discharge: null}
          - {<<: *case, arm: no_effect, has_effect: false, horizon_months: 1}
    expect:
      rows:
          - {arm: ramped, month: 0, served: 0, labour_value: 0, readmission_value: 0, cost: 500, cumulative_net: -500}
          - {arm: ramped, month: 1, served: 4, labour_value: 60, readmission_value: 200, cost: 140, cumulative_net: -380}
          - {arm: ramped, month: 2, served: 8, labour_value: 120, readmission_value: 440, cost: 180, cumulative_net: 0}
          - {arm: ramped, month: 3, served: 8, labour_value: 120, readmission_value: 480, cost: 180, cumulative_net: 420}
          - {arm: fee_for_service, month: 0, served: 0, labour_value: 0, readmission_value: 0, cost: 500, cumulative_net: -500}
          - {arm: fee_for_service, month: 1, served: 8, labour_value: 0, readmission_value: -200, cost: 164, cumulative_net: -864}
          - {arm: no_effect, month: 0, served: null, labour_value: null, readmission_value: null, cost: null, cumulative_net: null}
          - {arm: no_effect, month: 1, served: null, labour_value: null, readmission_value: null, cost: null, cumulative_net: null}
