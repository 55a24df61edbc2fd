version: 2

models:
  - name: core_record_numbers
    description: One row per record number that no mart may show. The macro `masked` looks names up here.
    config: {group: traces}
    data_tests:
      - baton.unique_key: {arguments: {columns: [number_hash]}}
    columns:
      - {name: number_hash, description: The keyed hash of a number of six digits or more in a patient's or an encounter's id.}
