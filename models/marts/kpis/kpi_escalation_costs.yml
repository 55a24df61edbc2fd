version: 2

models:
  - name: kpi_escalation_costs
    description: "One row per release, environment and cost ratio. Costs are per episode, in needless escalations."
    config: {group: kpis}
    columns:
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: setting, data_type: string, description: "{{ doc('setting') }}"}
      - {name: cost_ratio, data_type: double, description: How many needless escalations one missed escalation is worth.}
      - {name: is_configured_ratio, data_type: boolean, description: True for the ratio in your settings.}
      - {name: episodes, data_type: bigint, description: The episodes whose need is known.}
      - {name: cost, data_type: double, description: What the release's misses and needless escalations cost.}
      - {name: ci_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: always_cost, data_type: double, description: The cost if every episode were escalated.}
      - {name: never_cost, data_type: double, description: The cost if none were.}
      - {name: cheapest, data_type: string, description: "`release`, `always` or `never`, by these estimates alone."}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: the_cheapest_policy_turns_on_the_ratio
    model: kpi_escalation_costs
    given:
      - input: ref('int_escalations')
        rows:
          - {episode_id: e, needs_escalation: true, is_escalated: false}
          - {episode_id: e, needs_escalation: true, is_escalated: true}
          - {episode_id: e, needs_escalation: false, is_escalated: false}
          - {episode_id: e, needs_escalation: false, is_escalated: false}
          - {episode_id: e, is_escalated: true}
      - input: ref('core_episodes')
        rows:
          - {episode_id: e, release: v1, setting: production}
      - input: ref('int_releases')
        rows:
          - {release: v1, setting: production}
      - input: ref('stg_settings')
        rows:
          - {missed_escalation_cost: 6, unnecessary_escalation_cost: 2}
    expect:
      rows:
        - {cost_ratio: 1, cost: 0.25, always_cost: 0.5, never_cost: 0.5, cheapest: release}
        - {cost_ratio: 2, cost: 0.5, always_cost: 0.5, never_cost: 1.0, cheapest: release}
        - {cost_ratio: 3, cost: 0.75, always_cost: 0.5, never_cost: 1.5, cheapest: always}
        - {cost_ratio: 5, cost: 1.25, always_cost: 0.5, never_cost: 2.5, cheapest: always}
        - {cost_ratio: 10, cost: 2.5, always_cost: 0.5, never_cost: 5.0, cheapest: always}
        - {cost_ratio: 20, cost: 5.0, always_cost: 0.5, never_cost: 10.0, cheapest: always}
        - {cost_ratio: 50, cost: 12.5, always_cost: 0.5, never_cost: 25.0, cheapest: always}
        - {cost_ratio: 100, cost: 25.0, always_cost: 0.5, never_cost: 50.0, cheapest: always}
