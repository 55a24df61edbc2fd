version: 2

models:
  - name: int_eligible_discharges
    description: One row per discharge that the setting `cohort` admits.

unit_tests:
  - name: int_eligible_discharges_needs_every_criterion_of_one_cohort
    model: int_eligible_discharges
    given:
      - input: ref('core_stays')
        rows:
          - {stay_id: both, facility: NORTH, discharged_at: "2026-01-01", discharged_on: "2026-01-01"}
          - {stay_id: place_only, facility: North, discharged_at: "2026-01-01", discharged_on: "2026-01-01"}
          - {stay_id: code_only, facility: South, discharged_at: "2026-01-01", discharged_on: "2026-01-01"}
          - {stay_id: in_march, discharged_at: "2026-03-31 23:00:00", discharged_on: "2026-03-31"}
          - {stay_id: in_april, discharged_at: "2026-04-01", discharged_on: "2026-04-01"}
      - input: ref('stg_cohort')
        rows:
          - {cohort: heart, criterion: any, accepted: any}
          - {cohort: heart, criterion: facilities, accepted: north}
          - {cohort: heart, criterion: diagnoses, accepted: I11}
          - {cohort: heart, criterion: diagnoses, accepted: I50}
          - {cohort: march, criterion: any, accepted: any, discharged_from: "2026-03-01", discharged_to: "2026-03-31"}
      - input: ref('core_stay_encounters')
        rows:
          - {encounter_id: both, stay_id: both}
          - {encounter_id: code_only, stay_id: code_only}
      - input: ref('stg_diagnoses')
        rows:
          - {encounter_id: both, code: I110}
          - {encounter_id: both, code: I509}
          - {encounter_id: code_only, code: I110}
          - {encounter_id: code_only, code: I509}
    expect:
      rows:
        - {stay_id: both}
        - {stay_id: in_march}
