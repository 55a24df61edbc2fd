version: 2

models:
  - name: int_stated_facts
    description: One row per fact with no source that a note says of the patient.
