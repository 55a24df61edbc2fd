version: 2

models:
  - name: fct_episode_kpis
    description: One row per episode and KPI that applies to it. Every scorecard figure is a sum of these rows.
    config: {group: kpis}
    columns:
      - name: episode_id
        data_type: string
        description: "{{ doc('episode_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'fct_episodes')", field: episode_id}}
      - name: kpi
        data_type: string
        description: "{{ doc('kpi') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'kpi_catalog')", field: kpi}}
      - {name: numerator, data_type: double, description: "{{ doc('kpi_numerator') }}"}
      - {name: denominator, data_type: double, description: "{{ doc('kpi_denominator') }}"}
      - {name: measured, data_type: bigint, description: "{{ doc('kpi_measured') }}"}
      - {name: eligible, data_type: bigint, description: "{{ doc('kpi_eligible') }}"}
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: scenario_id, data_type: string, description: "{{ doc('kpi_scenario_id') }}"}
      - {name: noise, data_type: string, description: "{{ doc('kpi_noise_kind') }}"}
      - {name: task_template, data_type: string, description: "{{ doc('kpi_task_template') }}"}
      - {name: started_on, data_type: date, description: The local date on which the episode began.}
      - {name: cluster_id, data_type: string, description: "What intervals count as independent: the scenario in simulation, else the episode."}
      - {name: in_doubt, data_type: double, description: "{{ doc('kpi_in_doubt') }}"}
