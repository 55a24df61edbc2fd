version: 2

models:
  - name: stg_value_sets
    description: One row per list and code of CMS's planned-readmission rule.
