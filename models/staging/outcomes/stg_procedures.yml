version: 2

models:
  - name: stg_procedures
    description: One row per encounter and ICD procedure code, without its dot.
