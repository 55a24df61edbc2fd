version: 2

models:
  - name: stg_episodes
    description: One row per episode of the input `episodes`. One that is not in `core_episodes` never ran.
