version: 2

models:
  - name: int_suspect_sources
    description: One row per hand-off with an unquoted fact and word or number of the texts before it.
