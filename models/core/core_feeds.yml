version: 2

models:
  - name: core_feeds
    description: One row per feed that has come on two days or more, with when it would count as silent.
    config: {group: quality}
    data_tests:
      - baton.unique_key: {arguments: {columns: [input]}}
    columns:
      - {name: input, description: "`traces` from production, `encounters` or `work`."}
      - {name: last_on, description: "Its latest day, leaving out days that lay in the future when they were loaded."}
      - {name: silent_from, description: "When it counts as silent if nothing more comes. Null for the demo, or if its `silent_` check has no limit."}
