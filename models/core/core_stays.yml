version: 2

models:
  - name: int_stays
    description: One row per stay. `discharged_at` is null until it ends.

unit_tests:
  - name: int_stays_begins_with_the_first_encounter_and_ends_with_the_last
    model: int_stays
    given:
      - input: ref('int_stay_encounters')
        rows:
          - {encounter_id: a1, stay_id: a1, place: 1, place_from_end: 2}
          - {encounter_id: a2, stay_id: a1, place: 2, place_from_end: 1}
          - {encounter_id: a3, stay_id: a3, place: 1, place_from_end: 1}
      - input: ref('stg_encounters')
        rows:
          - {encounter_id: a1, patient_id: a, admitted_at: "2026-01-01", discharged_at: "2026-01-02", planned: true, disposition: transfer, facility: North, risk_band: high}
          - {encounter_id: a2, patient_id: a, admitted_at: "2026-01-02", discharged_at: "2026-01-04", planned: false, disposition: home, facility: South}
          - {encounter_id: a3, patient_id: a, admitted_at: "2026-01-09", discharged_at: "2026-01-31", disposition: still_in_hospital}
      - {input: "ref('stg_settings')", rows: [{link_window_days: 30}]}
    expect:
      rows:
        - {stay_id: a1, planned: true, discharged_at: "2026-01-04", disposition: home, facility: South, risk_band: high, next_admitted_at: "2026-01-09"}
        - {stay_id: a3, planned: null, discharged_at: null, disposition: null, facility: null, risk_band: null, next_admitted_at: null}
