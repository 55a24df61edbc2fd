version: 2

models:
  - name: kpi_funnel
    description: >
      One row per step from the encounters that were loaded to the index discharges, with every
      exclusion counted.
    config: {group: outcomes}
    columns:
      - {name: step, data_type: bigint, description: The order of the steps.}
      - {name: part, data_type: string, description: "What the row is a part of. The rows of `encounters` add up to all encounters, and those of `discharges` to all discharges."}
      - {name: name, data_type: string, description: A fixed name for the step.}
      - {name: description, data_type: string, description: The step in plain words.}
      - {name: is_exclusion, data_type: boolean, description: True if these encounters go no further.}
      - {name: encounters, data_type: bigint, description: "How many. A stay counts once, by its first encounter."}
      - {name: is_suppressed, data_type: boolean, description: "{{ doc('is_suppressed') }}"}

unit_tests:
  - name: every_encounter_has_one_fate_and_an_empty_step_is_zero
    model: kpi_funnel
    given:
      - {input: ref('stg_settings'), rows: [{small_cell_limit: 0}]}
      - {input: ref('int_arm_designs'), rows: []}
      - input: ref('stg_encounters')
        rows:
          - {encounter_id: visit, encounter_class: emergency}
          - {encounter_id: odd, encounter_class: unknown}
          - {encounter_id: first, encounter_class: inpatient}
          - {encounter_id: second, encounter_class: inpatient}
          - {encounter_id: open, encounter_class: inpatient}
          - {encounter_id: recent, encounter_class: inpatient}
      - input: ref('core_stay_encounters')
        rows:
          - {encounter_id: first, place: 1}
          - {encounter_id: second, place: 2}
          - {encounter_id: open, place: 1}
          - {encounter_id: recent, place: 1}
      - {input: ref('int_readmissions'), rows: [{stay_id: first, is_index: true}, {stay_id: recent, is_index: false, exclusion: censored}]}
    expect:
      rows:
          - {name: encounters, encounters: 6}
          - {name: not_inpatient, encounters: 1}
          - {name: unknown_class, encounters: 1}
          - {name: merged, encounters: 1}
          - {name: still_in_hospital, encounters: 1}
          - {name: discharges, encounters: 2}
          - {name: died, encounters: 0}
          - {name: ama, encounters: 0}
          - {name: transfer, encounters: 0}
          - {name: censored, encounters: 1}
          - {name: index_discharges, encounters: 1}
