name: baton
version: 0.2.0
profile: baton
require-dbt-version: [">=1.11.0", "<2.0.0"]

test-paths: [tests/sql]
# As a package, Baton's overview would take the place of the host project's.
docs-paths: [models, "{{ 'docs/site' if target.profile_name == 'baton' else 'no_site' }}"]
clean-targets: [target, logs]

flags:
  send_anonymous_usage_stats: false

on-run-start:
  - "{{ baton.create_raw_tables() }}"
  - "{{ baton.record_build_start() }}"

on-run-end:
  - "{{ baton.record_build_end(results) }}"

seeds:
  baton:
    +schema: "{{ var('baton_staging_schema', 'staging') }}"
    +full_refresh: true

models:
  baton:
    +materialized: table
    staging:
      +schema: "{{ var('baton_staging_schema', 'staging') }}"
      base:
        # Spark would store a view's rows; see macros/warehouse/spark_tables.sql.
        +materialized: "{{ 'ephemeral' if target.type == 'spark' else 'view' }}"
    intermediate:
      +schema: "{{ var('baton_intermediate_schema', 'intermediate') }}"
      +access: private
      traces: {+group: traces}
      handoffs: {+group: handoffs}
      labels: {+group: labels}
      stays: {+group: stays}
      outcomes: {+group: outcomes}
      roi: {+group: outcomes}
      kpis: {+group: kpis}
      quality: {+group: quality}
    core:
      # It holds ids and notes, so it stays out of the marts' schema.
      +schema: "{{ var('baton_intermediate_schema', 'intermediate') }}"
      +access: public
    marts:
      +schema: "{{ var('baton_marts_schema', 'marts') }}"
      +access: public
      +contract: {enforced: true}
      +persist_docs: {relation: true, columns: true}
      roi: {+group: outcomes}
