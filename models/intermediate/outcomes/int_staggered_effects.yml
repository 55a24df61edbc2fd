version: 2

models:
  - name: int_staggered_effects
    description: One row per arm of a roll-out, outcome and measure, with its jackknife variance.
