version: 2

models:
  - name: int_roi_calendar
    description: One row per month of the longest forecast, with its calendar month and fiscal quarter.

unit_tests:
  - name: the_forecast_starts_after_the_latest_discharge_in_any_fiscal_year
    model: int_roi_calendar
    given:
      - input: ref('stg_settings')
        rows: [{fiscal_year_start_month: 2}]
      - input: ref('core_discharges')
        rows: [{discharged_on: 2026-12-31}, {discharged_on: 2026-01-01}]
      - input: ref('stg_roi_assumptions')
        rows: [{name: horizon_months, value: 1, high: 2}]
    expect:
      rows:
        - {month: 0, month_start: 2027-01-01, fiscal_year: 2027, fiscal_quarter: 4, quarter_start: 2026-11-01}
        - {month: 1, month_start: 2027-01-01, fiscal_year: 2027, fiscal_quarter: 4, quarter_start: 2026-11-01}
        - {month: 2, month_start: 2027-02-01, fiscal_year: 2028, fiscal_quarter: 1, quarter_start: 2027-02-01}
