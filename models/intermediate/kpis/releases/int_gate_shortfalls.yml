version: 2

models:
  - name: int_gate_shortfalls
    description: One row per gate pair, with how much less the release measured than its baseline.

unit_tests:
  - name: fewer_trials_are_no_shortfall_but_fewer_measurements_are
    model: int_gate_shortfalls
    given:
      - input: ref('int_gate_pairs')
        rows:
          - {setting: simulation, release: once, baseline: base, kpi: k}
          - {setting: simulation, release: quiet, baseline: base, kpi: k}
          - {setting: simulation, release: swapped, baseline: base, kpi: k}
      - input: ref('stg_release_gate')
        rows:
          - {kpi: k}
      - input: ref('core_episodes')
        rows:
          - {episode_id: e0, setting: simulation, release: base, scenario_id: s1, noise: none}
          - {episode_id: e1, setting: simulation, release: base, scenario_id: s1, noise: none}
          - {episode_id: e2, setting: simulation, release: base, scenario_id: s2, noise: none}
          - {episode_id: e3, setting: simulation, release: base, scenario_id: s2, noise: none}
          - {episode_id: e4, setting: simulation, release: once, scenario_id: s1, noise: none}
          - {episode_id: e5, setting: simulation, release: once, scenario_id: s2, noise: none}
          - {episode_id: e6, setting: simulation, release: quiet, scenario_id: s1, noise: none}
          - {episode_id: e7, setting: simulation, release: quiet, scenario_id: s2, noise: none}
          - {episode_id: e8, setting: simulation, release: swapped, scenario_id: s1, noise: none}
          - {episode_id: e9, setting: simulation, release: swapped, scenario_id: s3, noise: none}
      - input: ref('int_kpi_readings')
        rows:
          - {episode_id: e0, kpi: k, denominator: 2}
          - {episode_id: e1, kpi: k, denominator: 2}
          - {episode_id: e2, kpi: k, denominator: 2}
          - {episode_id: e3, kpi: k, denominator: 2}
          - {episode_id: e4, kpi: k, denominator: 2}
          - {episode_id: e5, kpi: k, denominator: 2}
          - {episode_id: e6, kpi: k, denominator: 2}
          - {episode_id: e7, kpi: k, denominator: 1}
          - {episode_id: e8, kpi: k, denominator: 2}
          - {episode_id: e9, kpi: k, denominator: 2}
    expect:
      rows:
        - {release: once, shortfall: 0, missing_cases: 0}
        - {release: quiet, shortfall: 0.25, missing_cases: 0}
        - {release: swapped, shortfall: 0.5, missing_cases: 1}
