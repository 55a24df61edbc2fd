version: 2

models:
  - name: int_readmissions
    description: "One row per discharge: whether it is an index discharge, and whether the patient came back."

unit_tests:
  - name: int_readmissions_looks_at_the_next_stay_within_the_window
    model: int_readmissions
    given:
      - input: ref('core_stays')
        rows:
          - {stay_id: day_30, discharged_at: "2026-01-01", discharged_on: "2026-01-01", next_admitted_on: "2026-01-31"}
          - {stay_id: day_31, discharged_at: "2026-01-01", discharged_on: "2026-01-01", next_admitted_on: "2026-02-01"}
          - {stay_id: planned, discharged_at: "2026-01-01", discharged_on: "2026-01-01", next_admitted_on: "2026-01-02"}
          - {stay_id: left, discharged_at: "2026-01-01", discharged_on: "2026-01-01", next_admitted_on: "2026-01-02", disposition: ama}
          - {stay_id: sent_on, discharged_at: "2026-01-01", discharged_on: "2026-01-01", disposition: transfer}
          - {stay_id: recent, discharged_at: "2026-01-02", discharged_on: "2026-01-02", next_admitted_on: "2026-01-05"}
          - {stay_id: dead, discharged_at: "2026-01-02", discharged_on: "2026-01-02", disposition: died}
          - {stay_id: open}
      - {input: ref('int_planned_stays'), rows: [{stay_id: planned, next_planned_by: flag}]}
      - input: ref('stg_encounters')
        rows:
          - {admitted_on: "2026-01-31", loaded_at: "2026-02-01"}
          # A booking is not follow-up.
          - {admitted_on: "2026-09-01", loaded_at: "2026-02-01"}
      - {input: "ref('stg_settings')", rows: [{readmission_window_days: 30}]}
    expect:
      rows:
        - {stay_id: day_30, exclusion: null, is_readmitted: true, has_emergency_revisit: null}
        - {stay_id: day_31, exclusion: null, is_readmitted: false, has_emergency_revisit: null}
        - {stay_id: planned, exclusion: null, is_readmitted: false, has_emergency_revisit: null}
        - {stay_id: left, exclusion: ama, is_readmitted: null, has_emergency_revisit: null}
        - {stay_id: sent_on, exclusion: transfer, is_readmitted: null, has_emergency_revisit: null}
        - {stay_id: recent, exclusion: censored, is_readmitted: null, has_emergency_revisit: null}
        - {stay_id: dead, exclusion: died, is_readmitted: null, has_emergency_revisit: null}

  - name: int_readmissions_finds_emergency_and_observation_returns_in_date_shifted_data
    model: int_readmissions
    given:
      - input: ref('core_stays')
        rows:
          - {stay_id: a, patient_id: a, discharged_at: "2150-01-01", discharged_on: "2150-01-01"}
          - {stay_id: b, patient_id: b, discharged_at: "2150-01-01", discharged_on: "2150-01-01"}
      - {input: ref('int_planned_stays'), rows: []}
      - input: ref('stg_encounters')
        rows:
          - {patient_id: a, encounter_class: observation, planned: true, admitted_at: "2150-01-09", admitted_on: "2150-01-09", loaded_at: "2026-01-01"}
          - {patient_id: b, encounter_class: observation, admitted_at: "2150-01-09", admitted_on: "2150-01-09", loaded_at: "2026-01-01"}
          - {patient_id: a, encounter_class: emergency, admitted_at: "2150-01-31", admitted_on: "2150-01-31", loaded_at: "2026-01-01"}
          - {patient_id: b, encounter_class: emergency, admitted_at: "2149-12-30", admitted_on: "2149-12-30", loaded_at: "2026-01-01"}
          - {patient_id: b, encounter_class: emergency, admitted_at: "2150-02-01", admitted_on: "2150-02-01", loaded_at: "2026-01-01"}
          - {patient_id: b, encounter_class: outpatient, admitted_at: "2150-01-05", admitted_on: "2150-01-05", loaded_at: "2026-01-01"}
      - {input: "ref('stg_settings')", rows: [{readmission_window_days: 30}]}
    expect:
      rows:
        - {stay_id: a, outcomes_through: "2150-02-01", has_emergency_revisit: true, has_observation_return: false}
        - {stay_id: b, outcomes_through: "2150-02-01", has_emergency_revisit: false, has_observation_return: true}
