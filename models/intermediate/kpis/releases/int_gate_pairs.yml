version: 2

models:
  - name: int_gate_pairs
    description: One row per release, baseline that the gate can hold it against, and gated KPI.

unit_tests:
  - name: baselines_are_the_baseline_release_and_near_ones
    model: int_gate_pairs
    given:
      - input: ref('int_releases')
        rows:
          - {release: a, setting: simulation, place: 1, baseline_release: a}
          - {release: b, setting: simulation, place: 2, baseline_release: a}
          - {release: c, setting: simulation, place: 12, baseline_release: a}
      - input: ref('stg_release_gate')
        rows:
          - {kpi: k}
    expect:
      rows:
        - {release: a, baseline: null, is_default_baseline: true}
        - {release: a, baseline: b, is_default_baseline: false}
        - {release: b, baseline: a, is_default_baseline: true}
        - {release: b, baseline: c, is_default_baseline: false}
        - {release: c, baseline: a, is_default_baseline: true}
        - {release: c, baseline: b, is_default_baseline: false}
