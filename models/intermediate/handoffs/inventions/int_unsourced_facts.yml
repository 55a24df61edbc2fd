version: 2

models:
  - name: int_unsourced_facts
    description: One row per asserted fact that no earlier text gives in any form that the rule knows.
