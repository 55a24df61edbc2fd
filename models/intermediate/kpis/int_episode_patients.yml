version: 2

models:
  - name: int_episode_patients
    description: One row per episode, with its patient's groups.

unit_tests:
  - name: int_episode_patients_ages_the_patient_at_the_episode
    model: int_episode_patients
    given:
      - input: ref('core_episodes')
        rows:
          - {episode_id: eve, encounter_id: e1, started_at: "2026-03-09 23:00:00"}
          - {episode_id: birthday, patient_id: p, started_at: "2026-03-10"}
          - {episode_id: nobody, started_at: "2026-03-10"}
      - {input: "ref('core_episode_stays')", rows: [{episode_id: birthday, stay_id: d}]}
      - {input: "ref('core_stays')", rows: [{stay_id: d, facility: South}]}
      - {input: "ref('stg_encounters')", rows: [{encounter_id: e1, patient_id: p, facility: North}]}
      - {input: "ref('stg_patients')", rows: [{patient_id: p, birth_date: "1961-03-10"}]}
    expect:
      rows:
        - {episode_id: eve, facility: North, age_band: 45-64}
        - {episode_id: birthday, facility: South, age_band: 65-74}
        - {episode_id: nobody, facility: null, age_band: null}
