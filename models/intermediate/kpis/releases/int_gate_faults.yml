version: 2

models:
  - name: int_gate_faults
    description: One row per gate pair, with the faults behind its KPI in words.
