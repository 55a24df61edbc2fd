version: 2

models:
  - name: stg_patients
    description: One row per patient.
