version: 2

models:
  - name: int_unit_months
    description: One row per arm of a roll-out, outcome, unit and whole calendar month, with the unit's mean.
