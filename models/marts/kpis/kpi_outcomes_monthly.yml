version: 2

models:
  - name: kpi_outcomes_monthly
    description: >
      One row per month of discharge, arm and slice. Keep to one `dimension`, then add up numerators
      and denominators; never average the rates. A hidden row may have no discharges, as its absence
      would say so.
    config: {group: outcomes}
    columns:
      - {name: month_start, data_type: date, description: The first day of the month of discharge.}
      - {name: arm, data_type: string, description: "{{ doc('arm') }}"}
      - {name: dimension, data_type: string, description: "`facility`, `payer`, `risk_band`, or `all` for the arm's total."}
      - {name: slice, data_type: string, description: "The facility, payer or band, `unknown` if there is none, or `all`."}
      - {name: index_discharges, data_type: bigint, description: "{{ doc('index_discharges') }}"}
      - {name: readmissions, data_type: bigint, description: Index discharges that were readmitted.}
      - {name: measured_discharges, data_type: bigint, description: "{{ doc('measured_discharges') }}"}
      - {name: minutes, data_type: double, description: "All minutes of work. Divide by `measured_discharges`."}
      - {name: timed_discharges, data_type: bigint, description: Index discharges whose after-hours minutes are known.}
      - {name: after_hours_minutes, data_type: double, description: "Minutes outside working hours. Divide by `timed_discharges`."}
      - {name: itemised_discharges, data_type: bigint, description: Index discharges whose rework is known.}
      - {name: rework_minutes, data_type: double, description: "Minutes on second calls and chart rechecks. Divide by `itemised_discharges`."}
      - {name: priced_discharges, data_type: bigint, description: Index discharges whose labour cost is known.}
      - {name: labour_cost, data_type: double, description: "All labour cost. Divide by `priced_discharges`."}
      - {name: readmissions_per_1000, data_type: double, description: This row's crude rate.}
      - {name: minutes_per_discharge, data_type: double, description: This row's crude mean.}
      - {name: is_suppressed, data_type: boolean, description: "{{ doc('is_suppressed') }}"}
