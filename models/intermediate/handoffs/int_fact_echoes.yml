version: 2

models:
  - name: int_fact_echoes
    description: "One row per required fact and trace of it that the rule could not tie to it."
