version: 2

models:
  - name: kpi_monthly
    description: "One row per month, KPI, release, environment, task template and noise, for BI tools. Sum within one KPI and one environment, then divide."
    columns:
      - {name: month_start, data_type: date, description: The first day of the month in which the episodes began.}
      - {name: kpi, data_type: string, description: "{{ doc('kpi') }}"}
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: task_template, data_type: string, description: "{{ doc('kpi_task_template') }}"}
      - {name: noise, data_type: string, description: "{{ doc('kpi_noise_kind') }}"}
      - {name: numerator, data_type: double, description: "{{ doc('kpi_numerator') }}"}
      - {name: denominator, data_type: double, description: "{{ doc('kpi_denominator') }}"}
      - {name: measured, data_type: bigint, description: "{{ doc('kpi_measured') }}"}
      - {name: eligible, data_type: bigint, description: "{{ doc('kpi_eligible') }}"}
      - {name: in_doubt, data_type: double, description: "{{ doc('kpi_in_doubt') }}"}
