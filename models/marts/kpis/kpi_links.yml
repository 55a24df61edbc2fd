version: 2

models:
  - name: kpi_links
    description: >
      One row per kind of input and way in which its rows found their hospital stay. Unlinked rows
      count in no outcome.
    config: {group: quality}
    columns:
      - {name: kind, data_type: string, description: "`episodes` (in production), `work` or `enrollments`."}
      - {name: linked_by, data_type: string, description: "`encounter`, `episode`, `patient` (and time) or `unlinked`."}
      - {name: records, data_type: bigint, description: How many rows of the input.}
      - {name: share, data_type: double, description: Their share of that input.}
      - {name: is_suppressed, data_type: boolean, description: "{{ doc('is_suppressed') }}"}

unit_tests:
  - name: shares_are_within_a_kind_and_enrollments_hide_with_the_funnel
    model: kpi_links
    given:
      - {input: ref('stg_settings'), rows: [{small_cell_limit: 0}]}
      - {input: ref('kpi_funnel'), rows: [{is_suppressed: true}, {is_suppressed: false}]}
      - input: ref('int_link_counts')
        rows:
          - {kind: episodes, linked_by: patient, records: 1}
          - {kind: episodes, linked_by: unlinked, records: 1}
          - {kind: work, linked_by: episode, records: 3}
          - {kind: work, linked_by: unlinked, records: 1}
          - {kind: enrollments, linked_by: encounter, records: 1}
          - {kind: enrollments, linked_by: unlinked, records: 1}
    expect:
      rows:
          - {kind: episodes, linked_by: patient, share: 0.5, is_suppressed: false}
          - {kind: episodes, linked_by: unlinked, share: 0.5, is_suppressed: false}
          - {kind: work, linked_by: episode, share: 0.75, is_suppressed: false}
          - {kind: work, linked_by: unlinked, share: 0.25, is_suppressed: false}
          - {kind: enrollments, linked_by: encounter, share: 0.5, is_suppressed: true}
          - {kind: enrollments, linked_by: unlinked, share: 0.5, is_suppressed: true}
