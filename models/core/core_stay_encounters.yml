version: 2

models:
  - name: core_stay_encounters
    description: One row per inpatient encounter, with the stay that it is part of.
    config: {group: stays}
    data_tests:
      - baton.unique_key: {arguments: {columns: [encounter_id]}}
    columns:
      - {name: encounter_id, description: The encounter.}
      - {name: patient_id, description: "{{ doc('core_patient_id') }}"}
      - {name: follows_open_encounter, description: True if an earlier encounter of the patient has no discharge.}
      - name: stay_id
        description: "{{ doc('core_stay_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_stays')", field: stay_id}}
      - {name: place, description: "Its place in the stay by admission, from 1."}
      - {name: place_from_end, description: "Its place by discharge. 1 ends the stay: a death, a departure against advice, or else the last to end."}

unit_tests:
  - name: int_stay_encounters_merges_overlaps_and_transfers
    model: core_stay_encounters
    given:
      - input: ref('stg_encounters')
        rows:
          # Back on the day of discharge, then on the day after.
          - {encounter_id: a1, patient_id: a, encounter_class: inpatient, admitted_at: "2026-01-01", admitted_on: "2026-01-01", discharged_at: "2026-01-03", discharged_on: "2026-01-03"}
          - {encounter_id: a2, patient_id: a, encounter_class: inpatient, admitted_at: "2026-01-03", admitted_on: "2026-01-03", discharged_at: "2026-01-05", discharged_on: "2026-01-05"}
          - {encounter_id: a3, patient_id: a, encounter_class: inpatient, admitted_at: "2026-01-06", admitted_on: "2026-01-06", discharged_at: "2026-01-07", discharged_on: "2026-01-07"}
          # A transfer reaches the next day and no further.
          - {encounter_id: b1, patient_id: b, encounter_class: inpatient, admitted_at: "2026-01-01", admitted_on: "2026-01-01", discharged_at: "2026-01-03", discharged_on: "2026-01-03", disposition: transfer}
          - {encounter_id: b2, patient_id: b, encounter_class: inpatient, admitted_at: "2026-01-04", admitted_on: "2026-01-04", discharged_at: "2026-01-05", discharged_on: "2026-01-05", disposition: transfer}
          - {encounter_id: b3, patient_id: b, encounter_class: inpatient, admitted_at: "2026-01-07", admitted_on: "2026-01-07", discharged_at: "2026-01-08", discharged_on: "2026-01-08"}
          # A short encounter inside a long one does not end the stay.
          - {encounter_id: c1, patient_id: c, encounter_class: inpatient, admitted_at: "2026-01-01", admitted_on: "2026-01-01", discharged_at: "2026-01-20", discharged_on: "2026-01-20"}
          - {encounter_id: c2, patient_id: c, encounter_class: inpatient, admitted_at: "2026-01-02", admitted_on: "2026-01-02", discharged_at: "2026-01-03", discharged_on: "2026-01-03"}
          - {encounter_id: c3, patient_id: c, encounter_class: inpatient, admitted_at: "2026-01-10", admitted_on: "2026-01-10", discharged_at: "2026-01-11", discharged_on: "2026-01-11"}
          # Still in hospital.
          - {encounter_id: d1, patient_id: d, encounter_class: inpatient, admitted_at: "2026-01-01", admitted_on: "2026-01-01"}
          - {encounter_id: d2, patient_id: d, encounter_class: inpatient, admitted_at: "2026-01-09", admitted_on: "2026-01-09", discharged_at: "2026-01-10", discharged_on: "2026-01-10"}
          # Sent on and sent home on one day, so the next day is a return.
          - {encounter_id: e1, patient_id: e, encounter_class: inpatient, admitted_at: "2026-01-01", admitted_on: "2026-01-01", discharged_at: "2026-01-01", discharged_on: "2026-01-01", disposition: home}
          - {encounter_id: e2, patient_id: e, encounter_class: inpatient, admitted_at: "2026-01-01", admitted_on: "2026-01-01", discharged_at: "2026-01-01", discharged_on: "2026-01-01", disposition: transfer}
          - {encounter_id: e3, patient_id: e, encounter_class: inpatient, admitted_at: "2026-01-02", admitted_on: "2026-01-02", discharged_at: "2026-01-03", discharged_on: "2026-01-03"}
          - {encounter_id: f1, patient_id: f, encounter_class: observation, admitted_at: "2026-01-01", admitted_on: "2026-01-01", discharged_at: "2026-01-02", discharged_on: "2026-01-02"}
    expect:
      rows:
        - {encounter_id: a1, stay_id: a1, place_from_end: 2}
        - {encounter_id: a2, stay_id: a1, place_from_end: 1}
        - {encounter_id: a3, stay_id: a3, place_from_end: 1}
        - {encounter_id: b1, stay_id: b1, place_from_end: 2}
        - {encounter_id: b2, stay_id: b1, place_from_end: 1}
        - {encounter_id: b3, stay_id: b3, place_from_end: 1}
        - {encounter_id: c1, stay_id: c1, place_from_end: 1}
        - {encounter_id: c2, stay_id: c1, place_from_end: 3}
        - {encounter_id: c3, stay_id: c1, place_from_end: 2}
        - {encounter_id: d1, stay_id: d1, place_from_end: 1}
        - {encounter_id: d2, stay_id: d1, place_from_end: 2}
        - {encounter_id: e1, stay_id: e2, place_from_end: 1}
        - {encounter_id: e2, stay_id: e2, place_from_end: 2}
        - {encounter_id: e3, stay_id: e3, place_from_end: 1}
