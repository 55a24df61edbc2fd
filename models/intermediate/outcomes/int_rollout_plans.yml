version: 2

models:
  - name: int_rollout_plans
    description: One row per arm of a roll-out and outcome, with what its variance depends on.
