version: 2

models:
  - name: stg_patients
    description: One row per person, under the id that their others were merged into.
  - name: stg_patient_merges
    description: One row per patient id that was merged into another, with the id that stands for the person.
