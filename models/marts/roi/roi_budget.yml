version: 2

models:
  - name: roi_budget
    description: "The forecast by fiscal quarter, one row per assumption set, arm and quarter. Percentiles do not add up across lines or quarters."
    columns:
      - {name: scenario, data_type: string, description: "{{ doc('scenario') }}"}
      - {name: arm, data_type: string, description: "{{ doc('roi_arm') }}"}
      - {name: fiscal_year, data_type: bigint, description: "Named for the calendar year in which it ends."}
      - {name: fiscal_quarter, data_type: bigint, description: "1 to 4."}
      - {name: quarter_start, data_type: date, description: "The first day of the quarter."}
      - {name: months, data_type: bigint, description: "How many of its months the forecast covers."}
      - {name: served, data_type: double, description: "Discharges that the programme serves."}
      - {name: labour_value, data_type: double, description: "The part of the saved clinician time that becomes money."}
      - {name: labour_value_p10, data_type: double, description: "One draw in ten has a lower labour value."}
      - {name: labour_value_p50, data_type: double, description: "The median labour value of the draws."}
      - {name: labour_value_p90, data_type: double, description: "One draw in ten has a higher labour value."}
      - {name: readmission_value, data_type: double, description: "What avoided readmissions are worth. Negative where they cost income."}
      - {name: readmission_value_p10, data_type: double, description: "One draw in ten has a lower readmission value."}
      - {name: readmission_value_p50, data_type: double, description: "The median readmission value of the draws."}
      - {name: readmission_value_p90, data_type: double, description: "One draw in ten has a higher readmission value."}
      - {name: cost, data_type: double, description: "Fees, model cost, fixed cost and, at the start, the one-time cost."}
      - {name: cost_p10, data_type: double, description: "One draw in ten has a lower cost."}
      - {name: cost_p50, data_type: double, description: "The median cost of the draws."}
      - {name: cost_p90, data_type: double, description: "One draw in ten has a higher cost."}
      - {name: net, data_type: double, description: "Labour value plus readmission value, less cost."}
      - {name: net_p10, data_type: double, description: "One draw in ten has a lower net."}
      - {name: net_p50, data_type: double, description: "The median net of the draws."}
      - {name: net_p90, data_type: double, description: "One draw in ten has a higher net."}
      - {name: cumulative_net, data_type: double, description: "The net so far, undiscounted."}
      - {name: cumulative_net_p10, data_type: double, description: "One draw in ten has a lower cumulative net."}
      - {name: cumulative_net_p50, data_type: double, description: "The median cumulative net of the draws."}
      - {name: cumulative_net_p90, data_type: double, description: "One draw in ten has a higher cumulative net."}
      - {name: hours_freed, data_type: double, description: "Clinician hours freed. Time, not cash: the part that becomes money is in `labour_value`."}
      - {name: fte_freed, data_type: double, description: "The same in full-time posts, over the months covered."}
      - {name: draws, data_type: bigint, description: "How many draws the percentiles rest on."}
      - {name: evidence, data_type: string, description: "{{ doc('evidence') }}"}
      - {name: warnings, data_type: string, description: "{{ doc('roi_warnings') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: month_0_costs_the_first_quarter_but_adds_no_month_and_the_last_quarter_may_be_short
    model: roi_budget
    given:
      - {input: ref('stg_settings'), rows: [{monte_carlo_draws: 2, fte_hours_per_year: 120}]}
      - input: ref('int_roi_calendar')
        rows:
          - {month: 0, quarter_start: "2026-01-01"}
          - {month: 1, quarter_start: "2026-01-01"}
          - {month: 2, quarter_start: "2026-04-01"}
          - {month: 3, quarter_start: "2026-04-01"}
      - input: ref('roi_forecast')
        rows:
          - {scenario: s, arm: a, month: 0, cost: 100, net: -100, hours_freed: 0}
          - {scenario: s, arm: a, month: 1, cost: 10, net: -10, hours_freed: 5}
          - {scenario: s, arm: a, month: 2, cost: 10, net: -10, hours_freed: 10}
      - input: ref('int_roi_drawn_cases')
        rows:
          - &draw {scenario: s, arm: a, draw: 1, ramp_months: 0, horizon_months: 2, penalty_lag_months: 0, discharges_per_year: 12,
             adoption: 1, fee_per_discharge: 0, fixed_cost_per_month: 10, one_time_cost: 100}
          - {<<: *draw, draw: 2, fixed_cost_per_month: 20, one_time_cost: 200}
    expect:
      rows:
          - {quarter_start: "2026-01-01", months: 1, cost: 110, cost_p50: 165, cumulative_net: -110, fte_freed: 0.5, draws: 2}
          - {quarter_start: "2026-04-01", months: 1, cost: 10, cost_p50: 15, cumulative_net: -120, fte_freed: 1, draws: 2}
