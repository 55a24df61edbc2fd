version: 2

models:
  - name: int_interrupted_effects
    description: One row per arm that started everywhere at once and outcome, set against its own earlier trend.
