version: 2

models:
  - name: int_episode_descriptions
    description: One row per episode, with what it is and whom it is about.
  - name: int_episode_totals
    description: One row per episode, with its spans, calls, tokens and known cost.
  - name: int_public_episode_ids
    description: One row per episode. Marts show `public_episode_id`, which holds no patient's or encounter's id.
  - name: int_episodes
    description: One row per episode that has spans.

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

  - name: a_call_with_no_price_has_an_unknown_cost_unless_it_failed_at_once
    model: int_episode_totals
    given:
      - input: ref('int_spans')
        rows:
          - {episode_id: failed, is_llm_call: true, is_error: false, input_tokens: 1, cost: 0.5}
          - {episode_id: failed, is_llm_call: true, is_error: true}
          - {episode_id: unpriced, is_llm_call: true, is_error: false, input_tokens: 1, cost: 0.5}
          - {episode_id: unpriced, is_llm_call: true, is_error: false, input_tokens: 1}
    expect:
      rows:
        - {episode_id: failed, llm_calls: 2, known_cost: 0.5, has_unknown_cost: false}
        - {episode_id: unpriced, llm_calls: 2, known_cost: 0.5, has_unknown_cost: true}

  - name: an_unknown_cost_spreads_and_only_a_simulation_clusters_by_scenario
    model: int_episodes
    given:
      - input: ref('int_episode_descriptions')
        rows:
          - {episode_id: a, release: v1, setting: simulation, scenario_id: s}
          - {episode_id: b, release: v1, setting: production, scenario_id: s}
          - {episode_id: no_call, release: v1, setting: production}
          - {episode_id: never_priced, release: v2, setting: production}
      - input: ref('int_episode_totals')
        rows:
          - {episode_id: a, known_cost: 0.5, has_unknown_cost: false}
          - {episode_id: b, known_cost: 0.5, has_unknown_cost: true}
          - {episode_id: no_call, has_unknown_cost: false}
          - {episode_id: never_priced, has_unknown_cost: false}
      - input: ref('int_public_episode_ids')
        rows:
          - {episode_id: a, public_episode_id: A}
          - {episode_id: b, public_episode_id: B}
          - {episode_id: no_call, public_episode_id: C}
          - {episode_id: never_priced, public_episode_id: D}
    expect:
      rows:
        - {episode_id: a, cluster_id: s, cost: 0.5}
        - {episode_id: b, cluster_id: B, cost: null}
        - {episode_id: no_call, cluster_id: C, cost: 0.0}
        - {episode_id: never_priced, cluster_id: D, cost: null}
