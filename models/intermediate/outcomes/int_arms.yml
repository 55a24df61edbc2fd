version: 2

models:
  - name: int_arms
    description: One row per arm, with what the forecast needs besides its effects.

unit_tests:
  - name: int_arms_spreads_costs_over_all_index_discharges_and_counts_sure_losses
    model: int_arms
    given:
      - {input: "ref('int_arm_designs')", rows: [{arm: v1, is_treated: true, index_discharges: 4, knows_who_was_eligible: false}]}
      - input: ref('core_discharges')
        rows:
          - {stay_id: d, arm: v1, is_index: true}
          - {stay_id: excluded, arm: v1, is_index: false}
      - input: ref('core_episode_stays')
        rows:
          - {stay_id: d, setting: production, cost: 2}
          - {stay_id: d, setting: simulation, cost: 50}
          - {stay_id: excluded, setting: production, cost: 50}
      - {input: "ref('int_discharge_handoffs')", rows: [{arm: v1, assessed: 3, in_doubt: 1, lost: 1}]}
      - {input: "ref('int_arm_warnings')", rows: []}
    expect:
      rows:
        - {arm: v1, model_cost_per_discharge: 0.5, baton_loss_rate: 0.25, is_in_forecast: false}
