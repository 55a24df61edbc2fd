version: 2

models:
  - name: int_planned_stays
    description: One row per stay, with whether it was planned, and by which rule.
