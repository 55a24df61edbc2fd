version: 2

models:
  - name: int_rollout_designs
    description: One row per arm that a roll-out has started, with what its schedule allows.
