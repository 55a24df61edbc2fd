version: 2

models:
  - name: int_unquoted_facts
    description: One row per asserted fact that no earlier text has letter for letter, and one per hand-off with the gap in its record.
