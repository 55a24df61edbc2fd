version: 2

models:
  - name: kpi_outcomes_totals
    description: >
      One row per period, arm and slice, where a period is a quarter or the whole time. It has
      figures where the months of `kpi_outcomes_monthly` are hidden. Keep to one `period` and one
      `dimension`.
    config: {group: outcomes}
    data_tests:
      - baton.unique_key: {arguments: {columns: [period, period_start, arm, dimension, slice]}}
    columns:
      - {name: period, data_type: string, description: "`quarter` or `whole`."}
      - {name: period_start, data_type: date, description: The first day of the calendar quarter of discharge. Null for the whole time.}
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
