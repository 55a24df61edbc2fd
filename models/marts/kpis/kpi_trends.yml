version: 2

models:
  - name: kpi_trends
    description: "One row per KPI, release, environment and week in which it was measured, with control limits set by the earlier weeks."
    config: {group: kpis}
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
      - {name: centre, data_type: double, description: The value over all earlier weeks.}
      - {name: lower_limit, data_type: double, description: "The least that chance explains, for a week of this size. Doubt in the earlier weeks widens both limits."}
      - {name: upper_limit, data_type: double, description: The most that chance explains. For baton loss it is set to catch a doubling early.}
      - {name: alert, data_type: string, description: "`worse`, `better` or `changed` if the week is outside its limits, or up to four weeks together are outside theirs, however their doubt is settled. Else null."}
      - {name: title, data_type: string, description: "{{ doc('kpi_title') }}"}
      - {name: unit, data_type: string, description: "{{ doc('kpi_unit') }}"}
      - {name: reason, data_type: string, description: Why the week has no limits or no interval.}
      - {name: in_doubt, data_type: double, description: "{{ doc('kpi_in_doubt') }}"}
      - {name: leads_with_range, data_type: boolean, description: "{{ doc('leads_with_range') }}"}
      - {name: alert_since, data_type: date, description: "The first of the weeks that alert together. It is `week_start` if this week is enough alone."}
