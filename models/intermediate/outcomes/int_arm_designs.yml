version: 2

models:
  - name: int_arm_designs
    description: One row per arm, with the grade of its evidence.

unit_tests:
  - name: int_arm_designs_grades_the_evidence
    model: int_arm_designs
    given:
      - input: ref('core_discharges')
        rows:
          - {arm: usual_care, is_index: true, discharged_at: "2026-01-01"}
          - {arm: usual_care, is_index: true, discharged_at: "2026-01-10"}
          - {arm: half_inside, is_index: true, discharged_at: "2026-01-10"}
          - {arm: half_inside, is_index: true, discharged_at: "2026-01-11"}
          - {arm: later, is_index: true, discharged_at: "2026-01-10"}
          - {arm: later, is_index: true, discharged_at: "2026-01-11"}
          - {arm: later, is_index: true, discharged_at: "2026-01-12"}
          - {arm: chosen, is_index: true, discharged_at: "2026-01-05"}
          - {arm: chosen, is_index: false, discharged_at: "2026-01-06"}
      - input: ref('int_rollout_designs')
        rows:
          # Its one discharge did not come by the roll-out.
          - {arm: chosen, evidence: staggered, scheduled_discharges: 0}
      - input: ref('stg_enrollments')
        rows:
          - {arm: usual_care, assignment: randomised}
          - {arm: half_inside, assignment: randomised}
          - {arm: later, assignment: randomised}
          - {arm: chosen, assignment: randomised}
          - {arm: chosen, assignment: observational}
      - input: ref('int_arm_names')
        rows:
          - {name: usual_care, arm: usual_care, is_enrolled: true}
          - {name: half_inside, arm: half_inside, is_enrolled: true}
          - {name: later, arm: later, is_enrolled: true}
          - {name: chosen, arm: chosen, is_enrolled: true}
          - {name: waiting, arm: waiting, is_enrolled: true}
          - {name: never_enrolled, arm: never_enrolled, is_enrolled: false}
      - {input: "ref('int_outcome_inputs')", rows: [{has_encounters: true, has_enrollments: true}]}
    expect:
      rows:
        - {arm: usual_care, index_discharges: 2, evidence: null}
        - {arm: half_inside, index_discharges: 2, evidence: randomised}
        - {arm: later, index_discharges: 3, evidence: before_after}
        - {arm: chosen, index_discharges: 1, evidence: observational}
        - {arm: waiting, index_discharges: 0, evidence: null}
