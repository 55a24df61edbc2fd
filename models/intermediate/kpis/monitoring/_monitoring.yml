version: 2

models:
  - name: int_chart_weeks
    description: One row per control chart and week with data.
  - name: int_chart_runs
    description: One row per chart and run of one to four weeks, beside all the weeks before it.
  - name: int_run_limits
    description: One row per run of weeks that can be judged and side, with its limit.
  - name: int_control_charts
    description: One row per chart and week, with its limits and its alert.
  - name: int_drifts
    description: One row per spell in which a chart was past its limit.
  - name: int_chart_targets
    description: One row per chart in production that has a target, with when a miss would have begun.
  - name: int_chart_alerts
    description: One row per limit that a KPI or a route in production has passed, and per target that it has.

unit_tests:
  - name: a_spell_lasts_until_two_weeks_are_back_at_the_centre_of_its_start
    model: int_drifts
    given:
      - input: ref('int_control_charts')
        rows:
          - &week {chart_id: a, week_start: "2026-01-05", numerator: 30, denominator: 100, alert: worse, alert_since: "2025-12-29", side: 1, run_centre: 0.1, run_value: 0.3}
          # Nine tenths of the way back is 12%. One good week is not enough.
          - {<<: *week, week_start: "2026-01-12", numerator: 10, alert: null}
          - {<<: *week, week_start: "2026-01-19", alert_since: "2026-01-19", run_centre: 0.2}
          - {<<: *week, week_start: "2026-01-26", numerator: 18, alert: null}
          - {<<: *week, week_start: "2026-02-02", numerator: 18, alert: null}
          - {<<: *week, week_start: "2026-02-09", numerator: 5, alert: better, side: -1}
          - {<<: *week, week_start: "2026-02-16", alert_since: "2026-02-16"}
    expect:
      rows:
        - {raised_in: "2026-01-05", began_on: "2025-12-29", recovered_in: "2026-02-09"}
        - {raised_in: "2026-02-16", began_on: "2026-02-16", recovered_in: null}
