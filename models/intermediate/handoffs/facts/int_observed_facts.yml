version: 2

models:
  - name: int_observed_facts
    description: "One row per fact that a sender surely read, and stretch of time in which it held."
