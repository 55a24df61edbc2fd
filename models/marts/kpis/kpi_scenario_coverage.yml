version: 2

models:
  - name: kpi_scenario_coverage
    description: "One row per simulated release, task template and kind of noise."
    config: {group: kpis}
    columns:
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: task_template, data_type: string, description: "{{ doc('kpi_task_template') }}"}
      - {name: noise, data_type: string, description: "{{ doc('kpi_noise_kind') }}"}
      - {name: scenarios, data_type: bigint, description: The scenarios of this template that any release ran or was meant to run.}
      - {name: scenarios_run, data_type: bigint, description: Those that this release ran under this noise.}
      - {name: runs, data_type: bigint, description: Its episodes of them.}
      - {name: coverage, data_type: double, description: Scenarios run / scenarios.}
      - {name: production_episodes, data_type: bigint, description: "Production episodes of this template, over all releases. Do not sum it."}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: coverage_counts_scenarios_that_anyone_ran_or_planned
    model: kpi_scenario_coverage
    given:
      - input: ref('core_episodes')
        rows:
          - {episode_id: a, release: v1, setting: simulation, scenario_id: s1, task_template: triage, noise: none}
          - {episode_id: b, release: v1, setting: simulation, scenario_id: s1, task_template: triage, noise: none}
          - {episode_id: c, release: v1, setting: production, task_template: messaging, noise: none}
      - input: ref('stg_episodes')
        rows:
          - {episode_id: never_run, setting: simulation, scenario_id: s2, task_template: triage}
      - input: ref('int_releases')
        rows:
          - {release: v1, setting: simulation}
          - {release: v1, setting: production}
    expect:
      rows:
        - {task_template: triage, scenarios: 2, runs: 2, coverage: 0.5, production_episodes: 0}
        - {task_template: messaging, scenarios: 0, runs: 0, coverage: null, production_episodes: 1}
