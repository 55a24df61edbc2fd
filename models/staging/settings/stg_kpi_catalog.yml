version: 2

models:
  - name: stg_kpi_catalog
    description: One row per KPI, with the user's cells laid over the defaults.

unit_tests:
  - name: two_spellings_are_one_kpi_and_the_users_cells_win
    model: stg_kpi_catalog
    given:
      - input: ref('setting_kpi_catalog')
        rows:
          - {kpi: pickup_rate, title: Picked up, target: 0.95, is_default: true}
          - {kpi: Pickup rate, target: 0.5, is_default: false}
          - {kpi: turns, title: Turns, is_default: true}
    expect:
      rows:
        - {kpi: pickup_rate, title: Picked up, target: 0.5, is_default: false}
        - {kpi: turns, title: Turns, target: null, is_default: true}
