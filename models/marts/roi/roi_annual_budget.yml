version: 2

models:
  - name: roi_annual_budget
    description: "The forecast by fiscal year, one row per assumption set, arm and year. Percentiles do not add up across lines or years."
    columns:
      - {name: scenario, data_type: string, description: "{{ doc('scenario') }}"}
      - {name: arm, data_type: string, description: "{{ doc('roi_arm') }}"}
      - {name: fiscal_year, data_type: bigint, description: "Named for the calendar year in which it ends."}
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
