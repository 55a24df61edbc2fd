version: 2

models:
  - name: int_discharge_outcomes
    description: One row per index discharge and outcome, null where it was not measured.

unit_tests:
  - name: a_log_at_the_least_coverage_counts_but_one_unpriced_role_voids_the_arms_cost
    model: int_discharge_outcomes
    given:
      - {input: ref('stg_settings'), rows: [{min_coverage: 0.5}]}
      - input: ref('core_discharges')
        rows:
          - {stay_id: a, arm: v1, is_index: true, is_readmitted: true, has_emergency_revisit: false}
          - {stay_id: b, arm: v1, is_index: true, is_readmitted: false}
          - {stay_id: censored, arm: v1, is_index: false}
      - input: ref('int_discharge_work')
        rows:
          - {stay_id: a, has_work: true, minutes: 10, after_hours_minutes: 0, labour_cost: 20}
          - {stay_id: b, has_work: true, minutes: 5}
          - {stay_id: censored, has_work: true}
    expect:
      rows:
          - {stay_id: a, outcome: readmissions, value: 1, gap: null}
          - {stay_id: b, outcome: readmissions, value: 0, gap: null}
          - {stay_id: a, outcome: emergency_revisits, value: 0, gap: null}
          - {stay_id: b, outcome: emergency_revisits, value: null, gap: needs emergency encounters}
          - {stay_id: a, outcome: minutes, value: 10, gap: null}
          - {stay_id: b, outcome: minutes, value: 5, gap: null}
          - {stay_id: a, outcome: after_hours_minutes, value: 0, gap: null}
          - {stay_id: b, outcome: after_hours_minutes, value: null, gap: null}
          - {stay_id: a, outcome: rework_minutes, value: null, gap: needs an activity on more of the work}
          - {stay_id: b, outcome: rework_minutes, value: null, gap: needs an activity on more of the work}
          - {stay_id: a, outcome: labour_cost, value: null, gap: &rate "needs a rate in role_rates for every role in the work, or one for other"}
          - {stay_id: b, outcome: labour_cost, value: null, gap: *rate}
