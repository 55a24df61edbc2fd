version: 2

models:
  - name: int_episode_totals
    description: One row per episode, with its spans, calls, tokens and known cost.

unit_tests:
  - name: a_call_with_no_price_has_an_unknown_cost_unless_it_failed_at_once
    model: int_episode_totals
    given:
      - input: ref('core_spans')
        rows:
          - {episode_id: failed, is_llm_call: true, is_error: false, input_tokens: 1, cost: 0.5}
          - {episode_id: failed, is_llm_call: true, is_error: true}
          - {episode_id: unpriced, is_llm_call: true, is_error: false, input_tokens: 1, cost: 0.5}
          - {episode_id: unpriced, is_llm_call: true, is_error: false, input_tokens: 1}
    expect:
      rows:
        - {episode_id: failed, llm_calls: 2, known_cost: 0.5, has_unknown_cost: false}
        - {episode_id: unpriced, llm_calls: 2, known_cost: 0.5, has_unknown_cost: true}
