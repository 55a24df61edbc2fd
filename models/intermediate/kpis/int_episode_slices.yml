version: 2

models:
  - name: int_episode_slices
    description: One row per episode and dimension that its release is known by.

unit_tests:
  - name: a_dimension_that_nothing_fills_is_left_out
    model: int_episode_slices
    given:
      - input: ref('core_episodes')
        rows:
          - {episode_id: e, public_episode_id: E, release: v1, setting: production, persona: anxious}
          - {episode_id: f, public_episode_id: F, release: v1, setting: production}
          - {episode_id: g, public_episode_id: G, release: v2, setting: production}
          - {episode_id: h, public_episode_id: H, release: v2, setting: production}
          - {episode_id: i, public_episode_id: I, release: v2, setting: production}
      - input: ref('int_episode_patients')
        rows:
          - {episode_id: g, sex: female, patient_id: twice}
          - {episode_id: h, sex: female, patient_id: twice}
          - {episode_id: i, sex: male, patient_id: once}
    expect:
      rows:
        - {public_episode_id: E, dimension: persona, slice: anxious, returning_patient_id: null}
        - {public_episode_id: F, dimension: persona, slice: unknown, returning_patient_id: null}
        - {public_episode_id: G, dimension: sex, slice: female, returning_patient_id: twice}
        - {public_episode_id: H, dimension: sex, slice: female, returning_patient_id: twice}
        - {public_episode_id: I, dimension: sex, slice: male, returning_patient_id: null}
