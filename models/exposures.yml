version: 2

# `dbt ls --select +exposure:baton_report` lists all that one of these rests on.
exposures:
  - name: baton_report
    label: Report and evidence pack
    type: dashboard
    description: The HTML files that `baton report` writes.
    owner: {name: Baton}
    depends_on: [
      ref('kpi_agreement'), ref('kpi_baton_loss'), ref('kpi_benchmarks'), ref('kpi_build'),
      ref('kpi_catalog'), ref('kpi_comparisons'), ref('kpi_corrected_rates'),
      ref('kpi_data_quality'), ref('kpi_escalation_costs'), ref('kpi_funnel'),
      ref('kpi_handoff_content'), ref('kpi_handoff_edges'), ref('kpi_headline'),
      ref('kpi_item_loss'), ref('kpi_judges'),
      ref('kpi_loads'), ref('kpi_minutes_saved'), ref('kpi_noise'), ref('kpi_overview'),
      ref('kpi_readmissions'), ref('kpi_reliability'), ref('kpi_rollout'), ref('kpi_scorecard'),
      ref('kpi_setting_changes'), ref('kpi_slices'), ref('kpi_trends'), ref('kpi_warnings'),
      ref('roi_annual_budget'), ref('roi_assumptions'), ref('roi_budget'), ref('roi_effects'), ref('roi_forecast'),
      ref('roi_levers'), ref('roi_sensitivity'), ref('roi_summary')
      ]

  - name: baton_watch
    label: Alerts
    type: application
    description: What `baton watch` posts, and `baton show` lists.
    owner: {name: Baton}
    depends_on: [ref('core_feeds'), ref('kpi_alerts'), ref('kpi_build')]

  - name: baton_dashboard
    label: Superset dashboard
    type: dashboard
    description: The dashboard that `baton dashboard` writes.
    owner: {name: Baton}
    depends_on: [
      ref('kpi_alerts'), ref('kpi_build'), ref('kpi_data_quality'), ref('kpi_handoff_edges'),
      ref('kpi_headline'), ref('kpi_item_loss'), ref('kpi_monthly'), ref('kpi_outcomes_totals'),
      ref('kpi_overview'), ref('kpi_scorecard'), ref('kpi_slices'), ref('kpi_trends'),
      ref('roi_forecast'), ref('roi_summary')
      ]

  - name: baton_workbook
    label: Finance's workbook
    type: analysis
    description: The spreadsheet that `baton roi --xlsx` writes.
    owner: {name: Baton}
    depends_on: [
      ref('kpi_build'), ref('kpi_readmissions'), ref('roi_annual_budget'),
      ref('roi_assumptions'), ref('roi_budget'), ref('roi_effects'),
      ref('roi_forecast'), ref('roi_levers'), ref('roi_sensitivity'), ref('roi_summary')
      ]

  - name: baton_bi
    label: BI dashboards
    type: dashboard
    description: The marts that a dashboard starts from, in the snapshot or in what `baton publish` writes.
    owner: {name: Baton}
    depends_on: [
      ref('fct_discharges'), ref('fct_episodes'), ref('fct_handoffs'), ref('kpi_headline'),
      ref('kpi_outcomes_totals'),
      ref('kpi_build'), ref('kpi_catalog'), ref('kpi_monthly'), ref('kpi_outcomes_monthly'),
      ref('kpi_overview'), ref('kpi_scorecard'), ref('roi_forecast'), ref('roi_summary')
      ]
