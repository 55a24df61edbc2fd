version: 2

models:
  - name: int_releases
    description: One row per release and setting, in the order first seen.

unit_tests:
  - name: releases_follow_in_the_order_first_seen
    model: int_releases
    given:
      - input: ref('core_episodes')
        rows:
          - {release: v9, setting: production, started_at: "2026-01-05 10:01:00"}
          - {release: v9, setting: production, started_at: "2026-01-05 10:09:00"}
          - {release: v10, setting: production, started_at: "2026-01-05 10:02:00"}
          - {release: v11, setting: production, started_at: "2026-01-05 10:03:00"}
          - {release: v11, setting: simulation, started_at: "2026-01-05 10:00:00"}
      - input: ref('stg_settings')
        rows:
          - {baseline_release: null}
    expect:
      rows:
        - {release: v9, setting: production, previous_release: null, baseline_release: v9}
        - {release: v10, setting: production, previous_release: v9, baseline_release: v9}
        - {release: v11, setting: production, previous_release: v10, baseline_release: v9}
        - {release: v11, setting: simulation, previous_release: null, baseline_release: v11}

  - name: the_setting_names_the_baseline_release
    model: int_releases
    given:
      - input: ref('core_episodes')
        rows:
          - {release: v9, setting: production}
      - input: ref('stg_settings')
        rows:
          - {baseline_release: v10}
    expect:
      rows:
        - {release: v9, baseline_release: v10}
