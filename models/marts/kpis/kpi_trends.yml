version: 2

models:
  - name: kpi_trends
    description: "One row per KPI, release, setting and week in which it was measured, with control limits set by the first four such weeks."
    columns:
      - {name: kpi, data_type: string, description: "{{ doc('kpi') }}"}
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: week_start, data_type: date, description: The Monday of the week in which the episodes began.}
      - {name: numerator, data_type: double, description: "{{ doc('kpi_numerator') }}"}
      - {name: denominator, data_type: double, description: "{{ doc('kpi_denominator') }}"}
      - {name: value, data_type: double, description: "{{ doc('kpi_value') }}"}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: clusters, data_type: bigint, description: "{{ doc('kpi_clusters') }}"}
      - {name: centre, data_type: double, description: The value over the first four weeks.}
      - {name: lower_limit, data_type: double, description: "Three standard errors below the centre, for a week of this size. Doubt in the first four weeks widens both limits."}
      - {name: upper_limit, data_type: double, description: Three standard errors above the centre.}
      - {name: alert, data_type: string, description: "`worse`, `better` or `changed` if the value is outside the limits, however its doubt is settled. Else null."}
      - {name: title, data_type: string, description: "{{ doc('kpi_title') }}"}
      - {name: unit, data_type: string, description: "{{ doc('kpi_unit') }}"}
      - {name: reason, data_type: string, description: Why the week has no limits or no interval.}
      - {name: in_doubt, data_type: double, description: "{{ doc('kpi_in_doubt') }}"}
      - {name: leads_with_range, data_type: boolean, description: "{{ doc('leads_with_range') }}"}

unit_tests:
  - name: four_weeks_with_data_fix_the_limits_even_for_a_fault_that_never_occurred
    model: kpi_trends
    given:
      - {input: ref('stg_settings'), rows: [{min_clusters: 2}]}
      - {input: ref('kpi_catalog'), rows: [{kpi: loss, statistic: rate, good_direction: down}]}
      - input: ref('fct_episode_kpis')
        rows:
          # After none in 400, three standard errors for a week of 100 come to 0.0167.
          - &clean {kpi: loss, release: v1, setting: production, cluster_id: a, started_on: "2026-01-05", numerator: 0, denominator: 100}
          - {<<: *clean, cluster_id: b, started_on: "2026-01-12"}
          - {<<: *clean, cluster_id: c, started_on: "2026-01-19"}
          - {<<: *clean, cluster_id: d, started_on: "2026-02-02"}
          - {<<: *clean, cluster_id: e, started_on: "2026-02-09", denominator: 50}
          - {<<: *clean, cluster_id: f, started_on: "2026-02-15", denominator: 50, numerator: 1}
          - {<<: *clean, cluster_id: g, started_on: "2026-02-16", denominator: 50, numerator: 1}
          - {<<: *clean, cluster_id: h, started_on: "2026-02-16", denominator: 50, numerator: 1}
          - {<<: *clean, cluster_id: i, started_on: "2026-02-23", numerator: 50}
    expect:
      rows:
          - {week_start: "2026-01-05", centre: 0, lower_limit: null, alert: null, reason: &first "one of the first four weeks, which set the limits"}
          - {week_start: "2026-01-12", centre: 0, lower_limit: null, alert: null, reason: *first}
          - {week_start: "2026-01-19", centre: 0, lower_limit: null, alert: null, reason: *first}
          - {week_start: "2026-02-02", centre: 0, lower_limit: null, alert: null, reason: *first}
          - {week_start: "2026-02-09", centre: 0, lower_limit: 0, alert: null, reason: null}
          - {week_start: "2026-02-16", centre: 0, lower_limit: 0, alert: worse, reason: null}
          - {week_start: "2026-02-23", centre: 0, lower_limit: null, alert: null, reason: needs more episodes in this week or the first four for limits}
