version: 2

models:
  - name: int_input_checks
    description: One row per arm with index discharges, with a flag for each gap in its inputs.

unit_tests:
  - name: a_gap_in_usual_care_weakens_every_compared_arm_but_not_the_unenrolled
    model: int_input_checks
    given:
      - {input: ref('stg_settings'), rows: [{min_coverage: 0.5}]}
      - {input: ref('core_stay_encounters'), rows: []}
      - {input: ref('int_planned_stays'), rows: []}
      - {input: ref('core_work'), rows: [{stay_id: u}, {stay_id: null}]}
      - {input: ref('stg_encounters'), rows: [{encounter_class: inpatient, disposition: home}, {encounter_class: emergency, planned: false}]}
      - {input: ref('core_episode_stays'), rows: [{stay_id: a, setting: production}, {stay_id: u, setting: simulation}]}
      - input: ref('core_discharges')
        rows:
          - {stay_id: u, arm: usual_care, is_index: true}
          - {stay_id: a, arm: half, is_index: true}
          - {stay_id: b, arm: half, is_index: true}
          - {stay_id: c, arm: third, is_index: true}
          - {stay_id: d, arm: third, is_index: true}
          - {stay_id: e, arm: third, is_index: true}
          - {stay_id: f, arm: unenrolled, is_index: true}
      - input: ref('int_discharge_work')
        rows:
          - {stay_id: u, minutes: 5}
          - {stay_id: a, minutes: 5, labour_cost: 5}
          - {stay_id: c, minutes: 5, labour_cost: 5}
    expect:
      rows:
          - {arm: usual_care, unpriced_roles: true, low_coverage: false, unpriced_models: false, no_planned_flag: true, unlinked_work: true}
          - {arm: half, unpriced_roles: true, low_coverage: false, unpriced_models: true, no_planned_flag: true, unlinked_work: true}
          - {arm: third, unpriced_roles: true, low_coverage: true, unpriced_models: false, no_planned_flag: true, unlinked_work: true}
          - {arm: unenrolled, unpriced_roles: null, low_coverage: null, unpriced_models: false, no_planned_flag: true, unlinked_work: true}
