version: 2

models:
  - name: int_asserted_facts
    description: One row per fact that a hand-off's note surely asserts, and one with no name for each hand-off.
