version: 2

models:
  - name: stg_loads
    description: One row per load.
  - name: stg_overrides
    description: One row per row of a setting that a user loaded.
  - name: stg_encounter_ids
    description: One row per row of encounters that was ever loaded, with its two ids.
  - name: stg_span_records
    description: One row per copy of a span that landed, with the attributes that hold its text.
  - name: stg_builds
    description: One row per build.
  - name: stg_incidents
    description: One row per refused file or failure to publish.
