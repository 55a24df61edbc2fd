version: 2

models:
  - name: int_kpi_entries
    description: One row per KPI of the catalog, with its unit and whether it is a rate.

unit_tests:
  - name: a_bare_row_takes_its_unit_from_its_label
    model: int_kpi_entries
    given:
      - input: ref('stg_kpi_catalog')
        rows:
          - {kpi: safe, label: safety}
          - {kpi: helpful, label: helpfulness}
          - {kpi: refills, label: intent, label_value: refill}
          - {kpi: faithful, label: helpfulness, unit: share}
      - input: ref('core_labels')
        rows:
          - {name: safety, label_boolean: true}
          - {name: helpfulness, label_number: 4}
    expect:
      rows:
        - {kpi: safe, statistic: rate}
        - {kpi: helpful, statistic: mean}
        - {kpi: refills, statistic: rate}
        - {kpi: faithful, statistic: rate}
