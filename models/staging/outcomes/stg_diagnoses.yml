version: 2

models:
  - name: stg_diagnoses
    description: One row per encounter and ICD code, without its dot, with its ICD version.

unit_tests:
  - name: stg_diagnoses_tells_the_versions_apart
    model: stg_diagnoses
    given:
      - input: ref('stg_encounters')
        rows:
          - {encounter_id: old, diagnoses: "428.0|V43.4"}
          - {encounter_id: new, diagnoses: "i50.9; V43.4|I509"}
          - {encounter_id: report, diagnoses: "Vitamin B12 deficiency [E53.8]; Heart failure, unspecified (I50.9)"}
          - {encounter_id: leading, diagnoses: D51.0 - Vitamin B12 deficiency}
          - {encounter_id: list, diagnoses: '["I10","E11.9"]'}
          - {encounter_id: snomed, diagnoses: "44054006"}
      - input: source('raw', 'diagnoses')
        rows:
          - {load_id: 1, encounter_id: filed, code: V434, icd_version: 10}
      - {input: "source('raw', 'loads')", rows: [{load_id: 1, load_order: 1}]}
    expect:
      rows:
        - {encounter_id: old, code: "4280", icd_version: 9}
        - {encounter_id: old, code: V434, icd_version: 9}
        - {encounter_id: new, code: I509, icd_version: 10}
        - {encounter_id: new, code: V434, icd_version: 10}
        - {encounter_id: filed, code: V434, icd_version: 10}
        - {encounter_id: report, code: E538, icd_version: 10}
        - {encounter_id: report, code: I509, icd_version: 10}
        - {encounter_id: list, code: I10, icd_version: 10}
        - {encounter_id: list, code: E119, icd_version: 10}
        - {encounter_id: leading, code: D510, icd_version: 10}
