version: 2

models:
  - name: kpi_agents
    description: "One row per release, environment and agent."
    config: {group: kpis}
    columns:
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: agent, data_type: string, description: "The agent, or `unknown` for work that names none."}
      - {name: episodes, data_type: bigint, description: The episodes in which it worked.}
      - {name: llm_calls, data_type: bigint, description: Its model calls.}
      - {name: tool_calls, data_type: bigint, description: Its tool calls.}
      - {name: tool_errors, data_type: bigint, description: Its tool calls that failed.}
      - {name: input_tokens, data_type: bigint, description: "Tokens read, cached ones included."}
      - {name: output_tokens, data_type: bigint, description: Tokens written.}
      - {name: cached_tokens, data_type: bigint, description: Input tokens served from a cache.}
      - {name: unpriced_models, data_type: string, description: Its models that have no row in model_prices.}
      - {name: cost, data_type: double, description: What its model calls cost in all. Null if any has no price.}
      - {name: cost_per_episode, data_type: double, description: "Its mean cost, over the episodes in which all its model calls have a price."}
      - {name: cost_per_episode_low, data_type: double, description: The lower end of that mean's 95% interval.}
      - {name: cost_per_episode_high, data_type: double, description: The upper end of that mean's 95% interval.}
      - {name: milestones_reached, data_type: bigint, description: Expected milestones that it was the first to reach.}
      - {name: milestone_share, data_type: double, description: "Those, as a share of all the release's expected milestones."}
      - {name: milestone_share_low, data_type: double, description: The lower end of that share's 95% interval.}
      - {name: milestone_share_high, data_type: double, description: The upper end of that share's 95% interval.}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: an_unpriced_model_is_named_and_never_free
    model: kpi_agents
    given:
      - input: ref('core_episodes')
        rows:
          - {episode_id: e, release: v1, setting: production, cluster_id: e}
          - {episode_id: f, release: v1, setting: production, cluster_id: f}
      - input: ref('core_spans')
        rows:
          - {episode_id: e, actor: a, is_llm_call: true, model: known, input_tokens: 10, cost: 0.5}
          - {episode_id: f, actor: a, is_llm_call: true, model: known, input_tokens: 10, cost: 1.5}
          - {episode_id: e, actor: b, is_llm_call: true, model: known, input_tokens: 10, cost: 0.5}
          - {episode_id: e, actor: b, is_llm_call: true, model: new, input_tokens: 5}
          - {episode_id: e, actor: nurse}
      - input: ref('int_milestones')
        rows:
          - {episode_id: e, is_reached: true, actor: a}
          - {episode_id: e, is_reached: false}
    expect:
      rows:
        - {agent: a, input_tokens: 20, cost: 2, cost_per_episode: 1, unpriced_models: null, milestone_share: 0.5}
        - {agent: b, input_tokens: 15, cost: null, cost_per_episode: null, unpriced_models: new, milestone_share: 0}
