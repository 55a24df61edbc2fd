version: 2

seeds:
  - name: default_settings
    description: Single values, one to a row.
    config:
      column_types: {name: string, value: string, description: string}
      meta:
        key: [name]
        keeps_defaults: true
        value_columns: [value]
        names:
          time_zone: {type: string, format: time_zone}
          baseline_release: {type: string}
          pickup_clock_skew_seconds: {type: double, min: 0}
          missed_escalation_cost: {type: double, min: 0}
          unnecessary_escalation_cost: {type: double, min: 0}
          min_clusters: {type: bigint, min: 2}
          min_coverage: {type: double, min: 0, max: 1}
          link_window_days: {type: bigint, min: 0, max: 3650}
          readmission_window_days: {type: bigint, min: 1, max: 3650}
          outcomes_through: {type: date}
          work_log_complete: {type: boolean}
          observe_facts: {type: boolean}
          randomisation_ratio: {type: double, min: 0.01, max: 100}
          workday_start: {type: string, format: clock_time}
          workday_end: {type: string, format: clock_time}
          working_days: {type: string, pattern: '(mon|tue|wed|thu|fri|sat|sun)(\|(mon|tue|wed|thu|fri|sat|sun))*'}
          currency: {type: string, pattern: "[A-Z]{3}"}
          monte_carlo_draws: {type: bigint, min: 10000, max: 1000000}
          forecast_start: {type: date}
          fiscal_year_start_month: {type: bigint, min: 1, max: 12}
          fte_hours_per_year: {type: double, min: 1, max: 8760}
          small_cell_limit: {type: bigint, min: 0}
          hide_episode_ids: {type: boolean}
          planned_discharges: {type: bigint, min: 1}
          final_analysis_on: {type: date}
          planned_rule: {type: string, accepted: [flag, cms, cms_with_exclusions]}
          audit_gap_minutes: {type: double, min: 0.1, max: 240}
          audit_activities: {type: string}
          audit_roles: {type: string}
    columns:
      - {name: name, description: Which setting., config: {meta: {required: true}}}
      - {name: value, description: Its value. Empty keeps the default.}
      - {name: description, description: What it does.}
