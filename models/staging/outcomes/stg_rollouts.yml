version: 2

models:
  - name: stg_rollouts
    description: One row per unit of a roll-out.
