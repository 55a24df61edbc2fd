version: 2

models:
  - name: int_kpis_workload
    description: The rows of the KPIs for time, tokens and cost.

unit_tests:
  - name: an_unpriced_episode_is_unmeasured_not_free
    model: int_kpis_workload
    given:
      - input: ref('core_episodes')
        rows:
          - {episode_id: e, input_tokens: 10, output_tokens: 5, llm_calls: 1}
      - input: ref('int_turns')
        rows:
          - {episode_id: e, seconds: 2}
    expect:
      rows:
        - {episode_id: e, kpi: tokens_per_episode, numerator: 15, denominator: 1}
        - {episode_id: e, kpi: cost_per_episode, numerator: null, denominator: 1}
        - {episode_id: e, kpi: latency_seconds, numerator: 2, denominator: 1}
