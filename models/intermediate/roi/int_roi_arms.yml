version: 2

models:
  - name: int_roi_arms
    description: One row per scenario and arm, with the basis of each effect (`measured`, `assumed`, `lever` or `dip`) and the warnings.

unit_tests:
  - name: a_measured_effect_beats_an_assumed_one_and_a_gap_is_flagged
    model: int_roi_arms
    given:
      - input: ref('stg_settings')
        rows: [{currency: USD}]
      - input: ref('roi_catalog')
        rows: []
      - {input: ref('stg_roi_assumptions'), rows: []}
      - input: ref('int_roi_assumptions')
        rows:
          - {scenario: base, arm: timed, name: adoption, value: 1}
          - {scenario: plan, arm: timed, name: assumed_minutes_saved, value: 5}
          - {scenario: plan, arm: timed, name: assumed_baton_loss_dip, value: 0.25}
          - {scenario: base, arm: new, name: adoption, value: 1}
          - {scenario: plan, arm: new, name: assumed_minutes_saved, value: 5}
          - {scenario: plan, arm: new, name: assumed_baton_loss_dip, value: 0.25}
      - input: ref('int_arms')
        rows:
          - {arm: timed, evidence: before_after, model_cost_per_discharge: 1, warnings: weak}
          - {arm: new, evidence: randomised, model_cost_per_discharge: 1}
      - input: ref('int_roi_measurements')
        rows:
          - {arm: timed, name: measured_minutes_saved, estimate: 10}
          - {arm: timed, name: measured_labour_cost_saved, estimate: 12}
          - {arm: timed, name: measured_avoided_per_1000, reason: needs more}
          - {arm: new, name: measured_avoided_per_1000, reason: needs more}
          - {arm: new, name: lever_avoided_per_1000, estimate: 1}
    expect:
      rows:
        - {scenario: base, arm: timed, time_basis: measured, readmission_basis: null, evidence: before_after, reason: null,
           warnings: weak; readmissions count as nothing (needs more)}
        - {scenario: base, arm: new, time_basis: null, readmission_basis: null, evidence: null,
           reason: "needs more, or an assumed effect in roi_assumptions", warnings: null}
        - {scenario: plan, arm: timed, time_basis: measured, readmission_basis: dip, evidence: assumed, reason: null, warnings: weak}
        - {scenario: plan, arm: new, time_basis: assumed, readmission_basis: lever, evidence: assumed, reason: null,
           warnings: "the assumed dip in baton loss is priced by an association, not an experiment"}
