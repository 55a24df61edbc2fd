version: 2

models:
  - name: int_kpis_inventions
    description: Invented facts, one row per hand-off.
