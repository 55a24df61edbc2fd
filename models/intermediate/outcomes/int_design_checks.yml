version: 2

models:
  - name: int_design_checks
    description: One row per arm that is compared with usual care, with a flag for each way in which that may mislead.

unit_tests:
  - name: a_design_is_warned_of_only_past_each_threshold
    model: int_design_checks
    given:
      - {input: ref('stg_settings'), rows: [{randomisation_ratio: 1}]}
      - {input: ref('int_outcome_inputs'), rows: [{has_enrollments: false, has_cohort: true}]}
      - input: ref('int_arm_designs')
        rows:
          - {arm: usual_care, index_discharges: 30}
          - {arm: at_limit, index_discharges: 30, evidence: observational, knows_who_was_eligible: true}
          - {arm: past_limit, index_discharges: 30, evidence: before_after, knows_who_was_eligible: true}
      - input: ref('core_discharges')
        rows:
          - {arm: usual_care, is_index: true, risk_band: low}
          - {arm: at_limit, is_index: true, risk_band: low}
          - {arm: at_limit, is_index: false, risk_band: high}
          - {arm: past_limit, is_index: true, risk_band: high}
      - input: ref('core_arm_effects')
        rows:
          - {arm: usual_care, outcome: minutes, measured_discharges: 30}
          - {arm: at_limit, outcome: readmissions, has_too_few: false, compared_discharges: 27}
          - {arm: at_limit, outcome: minutes, measured_discharges: 27, has_too_few: true, saved: 1, standard_error: 1}
          - {arm: past_limit, outcome: readmissions, has_too_few: true, compared_discharges: 26}
          - {arm: past_limit, outcome: minutes, measured_discharges: 26, has_too_few: true, saved: 1, standard_error: 0}
    expect:
      rows:
          - {arm: at_limit, no_cohort: false, before_after: false, unlike_risk_mix: false, bands_left_out: false,
             too_few_discharges: false, too_few_measured: true, unlike_coverage: false, no_variation: false}
          - {arm: past_limit, no_cohort: false, before_after: true, unlike_risk_mix: true, bands_left_out: true,
             too_few_discharges: true, too_few_measured: true, unlike_coverage: true, no_variation: true}

  - name: a_split_is_judged_only_while_both_arms_were_enrolling
    model: int_design_checks
    given:
      - {input: ref('stg_settings'), rows: [{randomisation_ratio: 7}]}
      - {input: ref('int_outcome_inputs'), rows: [{has_enrollments: true}]}
      - {input: ref('core_arm_effects'), rows: [{arm: usual_care}, {arm: early}, {arm: late}]}
      - input: ref('int_arm_designs')
        rows:
          - {arm: usual_care, first_discharged_at: "2026-01-01 00:00:00", last_discharged_at: "2026-01-09 00:00:00"}
          - {arm: early, evidence: randomised, first_discharged_at: "2026-01-01 00:00:00", last_discharged_at: "2026-01-09 00:00:00"}
          - {arm: late, evidence: randomised, first_discharged_at: "2026-01-09 00:00:00", last_discharged_at: "2026-01-09 00:00:00"}
      - input: ref('core_discharges')
        rows:
          # With seven in eight planned, one of three is 2.84 standard errors short and one of two is 1.60.
          - {arm: usual_care, is_index: true, discharged_at: "2026-01-01 00:00:00"}
          - {arm: usual_care, is_index: true, discharged_at: "2026-01-09 00:00:00"}
          - {arm: early, is_index: true, discharged_at: "2026-01-01 00:00:00"}
          - {arm: late, is_index: true, discharged_at: "2026-01-09 00:00:00"}
    expect:
      rows:
          - {arm: early, uneven_split: true}
          - {arm: late, uneven_split: false}
