version: 2

models:
  - name: stg_expectation_results
    description: One row per check that names an expectation. `baton build` has Great Expectations measure them before dbt runs, and a figure stands until its rule or its input's loads change.
