version: 2

models:
  - name: stg_record_numbers
    description: One row per keyed hash of a number of six digits or more in a patient's or an encounter's id, forgotten ones included.
