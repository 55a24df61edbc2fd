version: 2

models:
  - name: int_fact_wordings
    description: "One row per fact's name, way to word it, and stem that this wording needs."
