version: 2

models:
  - name: int_lace
    description: One row per discharge, with its LACE score and band.

unit_tests:
  - name: int_lace_adds_up_the_four_items
    model: int_lace
    given:
      - input: ref('core_stays')
        rows:
          - {stay_id: six_days, patient_id: six_days, admitted_on: "2026-07-01", discharged_on: "2026-07-07", discharged_at: "2026-07-07", planned: true}
          - {stay_id: seven_days, patient_id: seven_days, admitted_on: "2026-07-01", discharged_on: "2026-07-08", discharged_at: "2026-07-08", planned: true}
          - {stay_id: fortnight, patient_id: fortnight, admitted_on: "2026-07-01", discharged_on: "2026-07-15", discharged_at: "2026-07-15"}
          - {stay_id: diabetic, patient_id: diabetic, admitted_on: "2026-07-01", discharged_on: "2026-07-04", discharged_at: "2026-07-04"}
          - {stay_id: very_ill, patient_id: very_ill, admitted_on: "2026-07-01", discharged_on: "2026-07-01", discharged_at: "2026-07-01", planned: true}
          - {stay_id: visitor, patient_id: visitor, admitted_on: "2026-07-01", discharged_on: "2026-07-02", discharged_at: "2026-07-02", planned: true}
      - input: ref('core_stay_encounters')
        rows:
          - {encounter_id: diabetic, stay_id: diabetic}
          - {encounter_id: very_ill, stay_id: very_ill}
          - {encounter_id: six_days, stay_id: six_days}
      - input: ref('stg_diagnoses')
        rows:
          - {encounter_id: diabetic, code: E119, icd_version: 10}
          - {encounter_id: diabetic, code: E1122, icd_version: 10}
          - {encounter_id: diabetic, code: I509, icd_version: 10}
          - {encounter_id: very_ill, code: E1122, icd_version: 10}
          - {encounter_id: very_ill, code: N184, icd_version: 10}
          - {encounter_id: six_days, code: V560, icd_version: 10}
      - input: ref('stg_charlson_codes')
        rows:
          - {family: diabetes, points: 1, icd_version: 10, prefix: E119}
          - {family: diabetes, points: 2, icd_version: 10, prefix: E112}
          - {family: heart, points: 1, icd_version: 10, prefix: I50}
          - {family: renal, points: 2, icd_version: 10, prefix: N18}
          - {family: renal, points: 2, icd_version: 9, prefix: V56}
      - input: ref('stg_encounters')
        rows:
          # Only the second counts. The first is too old and the third led to the stay.
          - {patient_id: visitor, encounter_class: emergency, admitted_on: "2025-12-31"}
          - {patient_id: visitor, encounter_class: emergency, admitted_on: "2026-01-01"}
          - {patient_id: visitor, encounter_class: emergency, admitted_on: "2026-06-30", discharged_on: "2026-07-01"}
    expect:
      rows:
        - {stay_id: six_days, charlson_index: 0, lace_score: 4, lace_band: low}
        - {stay_id: seven_days, charlson_index: null, lace_score: 5, lace_band: medium}
        - {stay_id: fortnight, charlson_index: null, lace_score: 10, lace_band: high}
        - {stay_id: diabetic, charlson_index: 3, lace_score: 9, lace_band: medium}
        - {stay_id: very_ill, charlson_index: 4, lace_score: 5, lace_band: medium}
        - {stay_id: visitor, charlson_index: null, lace_score: 2, lace_band: low}
