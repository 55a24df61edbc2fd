version: 2

models:
  - name: int_episode_descriptions
    description: One row per episode, with what it is and whom it is about.

unit_tests:
  - name: a_cell_wins_over_the_earliest_attribute
    model: int_episode_descriptions
    given:
      - input: ref('int_traces')
        rows:
          - {episode_id: traced, started_at: "2026-01-05 10:00:00", setting: Simulation}
          - {episode_id: traced, release_at: "2026-01-06 10:00:00", release: v2, scenario_id: s}
          - {episode_id: traced, release_at: "2026-01-07 10:00:00", release: v1}
          - {episode_id: listed, started_at: "2026-01-05 10:00:00", release: v1, scenario_id: s}
      - {input: ref('stg_episodes'), rows: [{episode_id: listed, release: v9}, {episode_id: never_run}]}
      - {input: ref('int_episode_ids'), rows: []}
    expect:
      rows:
        - {episode_id: traced, release: v2, setting: simulation, scenario_id: s}
        - {episode_id: listed, release: v9, setting: production, scenario_id: s}
