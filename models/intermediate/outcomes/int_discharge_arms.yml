version: 2

models:
  - name: int_discharge_arms
    description: One row per discharge, with its arm.

unit_tests:
  - name: int_discharge_arms_follows_the_earliest_enrollment_whatever_happened
    model: int_discharge_arms
    given:
      - input: ref('core_stays')
        rows:
          - {stay_id: a, discharged_at: "2026-01-01"}
          - {stay_id: b, discharged_at: "2026-01-01"}
          - {stay_id: c, discharged_at: "2026-01-01"}
      - input: ref('stg_enrollments')
        rows:
          - {encounter_id: a2, arm: v2}
          - {encounter_id: a3, arm: v1}
      - input: ref('core_stay_encounters')
        rows:
          - {encounter_id: a2, stay_id: a, place: 3}
          - {encounter_id: a3, stay_id: a, place: 2}
      - input: ref('core_episode_stays')
        rows:
          - {stay_id: a, release: v2, setting: production}
          - {stay_id: b, release: v2, setting: production}
      - {input: ref('stg_rollouts'), rows: []}
      - input: ref('int_arm_names')
        rows:
          - {name: v1, arm: v1}
          - {name: v2, arm: v2}
      - {input: "ref('int_eligible_discharges')", rows: []}
      - {input: "ref('int_outcome_inputs')", rows: [{has_enrollments: true, has_cohort: true}]}
    expect:
      rows:
        - {stay_id: a, arm: v1}
        - {stay_id: b, arm: unenrolled}
        - {stay_id: c, arm: unenrolled}

  - name: int_discharge_arms_falls_back_on_the_first_production_episode_of_the_eligible
    model: int_discharge_arms
    given:
      - input: ref('core_stays')
        rows:
          - {stay_id: a, discharged_at: "2026-01-01"}
          - {stay_id: b, discharged_at: "2026-01-01"}
          - {stay_id: c, discharged_at: "2026-01-01"}
      - {input: "ref('stg_enrollments')", rows: []}
      - {input: "ref('core_stay_encounters')", rows: []}
      - input: ref('core_episode_stays')
        rows:
          - {stay_id: a, release: v1, setting: production, started_at: "2026-01-03"}
          - {stay_id: a, release: v2, setting: production, started_at: "2026-01-02"}
          - {stay_id: b, release: v1, setting: simulation}
          - {stay_id: c, release: v1, setting: production}
      - {input: ref('stg_rollouts'), rows: []}
      - input: ref('int_arm_names')
        rows:
          - {name: v1, arm: v1}
          - {name: v2, arm: v2}
      - input: ref('int_eligible_discharges')
        rows:
          - {stay_id: a}
          - {stay_id: b}
      - {input: "ref('int_outcome_inputs')", rows: [{has_enrollments: false, has_cohort: true}]}
    expect:
      rows:
        - {stay_id: a, arm: v2}
        - {stay_id: b, arm: usual_care}
        - {stay_id: c, arm: unenrolled}

  - name: a_listed_unit_is_in_its_arm_from_its_start_unless_an_enrollment_or_the_cohort_says_otherwise
    model: int_discharge_arms
    given:
      - input: ref('core_stays')
        rows:
          - {stay_id: eve, unit: Ward 1, discharged_at: "2026-01-14", discharged_on: "2026-01-14"}
          - &started {stay_id: day, unit: Ward 1, discharged_at: "2026-01-15", discharged_on: "2026-01-15"}
          - {<<: *started, stay_id: enrolled}
          - {<<: *started, stay_id: ineligible}
          - {<<: *started, stay_id: unlisted, unit: Ward 9}
          - {<<: *started, stay_id: site, unit: null, facility: North}
      - input: ref('stg_rollouts')
        rows: [{unit_key: ward 1, arm: v1, started_on: "2026-01-15"}, {unit_key: north, arm: v1}]
      - {input: ref('stg_enrollments'), rows: [{encounter_id: enrolled, arm: v2}]}
      - {input: ref('core_stay_encounters'), rows: [{encounter_id: enrolled, stay_id: enrolled, place: 1}]}
      - {input: ref('core_episode_stays'), rows: []}
      - {input: ref('int_arm_names'), rows: [{name: v1, arm: v1}, {name: v2, arm: v2}]}
      - input: ref('int_eligible_discharges')
        rows: [{stay_id: eve}, {stay_id: day}, {stay_id: enrolled}, {stay_id: unlisted}, {stay_id: site}]
      - {input: ref('int_outcome_inputs'), rows: [{has_enrollments: true, has_rollouts: true, has_cohort: true}]}
    expect:
      rows:
        - {stay_id: eve, arm: usual_care, follows_rollout: true}
        - {stay_id: day, arm: v1, follows_rollout: true}
        - {stay_id: enrolled, arm: v2, follows_rollout: false}
        - {stay_id: ineligible, arm: unenrolled, follows_rollout: false}
        - {stay_id: unlisted, arm: unenrolled, follows_rollout: false}
        - {stay_id: site, arm: usual_care, follows_rollout: true}
