version: 2

models:
  - name: int_outcome_cells
    description: One row per arm, month of its discharges and slice of one dimension, even with no discharge in it.
  - name: int_outcome_wholes
    description: One row per arm and slice, over the whole time, and whether it must be hidden.
  - name: int_outcome_quarters
    description: One row per arm, quarter and slice, and whether it must be hidden.
  - name: int_outcome_months
    description: One row per arm, month and slice, and whether it must be hidden.
