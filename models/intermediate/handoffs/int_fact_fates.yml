version: 2

models:
  - name: int_fact_fates
    description: "One row per hand-off and required fact or item, with the rule's guess and its doubt."
