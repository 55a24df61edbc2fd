version: 2

models:
  - name: kpi_build
    description: One row that says when the marts were built, how far each input reaches, and whether the data is synthetic.
    config: {group: quality}
    columns:
      - {name: build_id, data_type: string, description: dbt's id for this build.}
      - {name: built_at, data_type: timestamp, description: "When it was built, in UTC."}
      - {name: is_synthetic, data_type: boolean, description: True for the demo. No figure then describes a real patient or product.}
      - {name: traces_through, data_type: date, description: The day on which the latest episode ended. Null with no traces.}
      - {name: encounters_through, data_type: date, description: The latest admission or discharge. Null with no encounters.}
      - {name: work_through, data_type: date, description: The latest dated piece of work. Null with none.}
      - {name: annotations_through, data_type: date, description: The latest dated label. Null with none.}
      - {name: currency, data_type: string, description: The currency of every amount.}
      - {name: small_cell_limit, data_type: bigint, description: Patient counts from 1 to this are marked `is_suppressed`.}
      - {name: baton_version, data_type: string, description: The release of Baton whose models and defaults made the figures.}
      - {name: dbt_version, data_type: string, description: The dbt that ran them.}
      - {name: engine_version, data_type: string, description: The database that ran them.}
