version: 2

models:
  - name: core_stays
    description: One row per stay in hospital. Inpatient encounters that overlap or follow a transfer are one stay.
    config: {group: stays}
    data_tests:
      - baton.unique_key: {arguments: {columns: [stay_id]}}
    columns:
      - name: stay_id
        description: "{{ doc('core_stay_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_stay_encounters')", field: encounter_id}}
      - {name: patient_id, description: "{{ doc('core_patient_id') }}"}
      - {name: admitted_at, description: "When its first encounter began, in UTC."}
      - {name: admitted_on, description: The local date of admission.}
      - {name: planned, description: Whether the admission was planned. Null if not given.}
      - {name: discharged_at, description: "When it ended, in UTC. Null until it does."}
      - {name: discharged_on, description: The local date of discharge.}
      - {name: disposition, description: "Where the patient went, as the setting `dispositions` names it, or `unknown` for a spelling that it lacks."}
      - {name: facility, description: The discharging hospital.}
      - {name: unit, description: The discharging ward.}
      - {name: payer, description: Who paid for the stay's last encounter.}
      - {name: risk_band, description: The risk band of the last of its encounters that has one.}
      - {name: encounters, description: How many inpatient encounters make up the stay.}
      - {name: link_window_ends_at, description: "Until when, in UTC, an episode or work that names only the patient belongs to this stay."}
      - {name: next_admitted_at, description: "When the patient's next stay began, in UTC."}
      - {name: next_admitted_on, description: The local date on which it began.}
      - {name: next_planned, description: Whether the next stay was planned.}
      - {name: next_discharged_at, description: "The patient's next discharge, in UTC."}

unit_tests:
  - name: int_stays_begins_with_the_first_encounter_and_ends_with_the_last
    model: core_stays
    given:
      - input: ref('core_stay_encounters')
        rows:
          - {encounter_id: a1, stay_id: a1, place: 1, place_from_end: 2}
          - {encounter_id: a2, stay_id: a1, place: 2, place_from_end: 1}
          - {encounter_id: a3, stay_id: a3, place: 1, place_from_end: 1}
      - input: ref('stg_encounters')
        rows:
          - {encounter_id: a1, patient_id: a, admitted_at: "2026-01-01", admitted_on: "2026-01-01", discharged_at: "2026-01-02", planned: true, disposition: transfer, facility: North, risk_band: high}
          - {encounter_id: a2, patient_id: a, admitted_at: "2026-01-02", admitted_on: "2026-01-02", discharged_at: "2026-01-04", planned: false, disposition: home, facility: South}
          - {encounter_id: a3, patient_id: a, admitted_at: "2026-01-09", discharged_at: "2026-01-31", disposition: still_in_hospital}
      - {input: "ref('stg_settings')", rows: [{link_window_days: 30}]}
    expect:
      rows:
        - {stay_id: a1, planned: true, discharged_at: "2026-01-04", disposition: home, facility: South, risk_band: high, next_admitted_at: "2026-01-09"}
        - {stay_id: a3, planned: null, discharged_at: null, disposition: null, facility: null, risk_band: null, next_admitted_at: null}
