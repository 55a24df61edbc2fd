version: 2

models:
  - name: kpi_readmissions
    description: >
      One row per arm: its observed all-cause readmission rate, and the readmissions avoided against
      usual care at one mix of risk bands. This is not the CMS rate.
    data_tests:
      - baton.unique_key:
          arguments: {columns: [arm]}
    config: {group: outcomes}
    columns:
      - {name: arm, data_type: string, description: "{{ doc('arm') }}"}
      - {name: index_discharges, data_type: bigint, description: "{{ doc('index_discharges') }}"}
      - {name: readmissions, data_type: bigint, description: Index discharges whose next stay was unplanned and began within the readmission window.}
      - {name: readmissions_per_1000, data_type: double, description: "The crude rate. Arms can differ in risk, so compare them by `avoided_per_1000`."}
      - {name: avoided_per_1000, data_type: double, description: "Usual care's rate less this arm's, as `method` says. Positive is good."}
      - {name: ci_low, data_type: double, description: "The lower end of the 95% interval of `avoided_per_1000`."}
      - {name: ci_high, data_type: double, description: "The upper end of the 95% interval of `avoided_per_1000`."}
      - {name: evidence, data_type: string, description: "{{ doc('evidence') }}"}
      - {name: readmissions_per_1000_low, data_type: double, description: "The lower end of the 95% interval of `readmissions_per_1000`."}
      - {name: readmissions_per_1000_high, data_type: double, description: "The upper end of the 95% interval of `readmissions_per_1000`."}
      - {name: is_proven, data_type: boolean, description: "{{ doc('effect_is_proven') }}"}
      - {name: proof, data_type: string, description: "{{ doc('effect_proof') }}"}
      - {name: method, data_type: string, description: "{{ doc('effect_method') }}"}
      - {name: proof_low, data_type: double, description: "The lower end of the wider interval that decides whether the effect is proven."}
      - {name: proof_high, data_type: double, description: "Its upper end."}
      - {name: avoided_with_observation_per_1000, data_type: double, description: "The effect with unplanned observation stays counted as readmissions. Null if none was loaded, or if either side has only a small count of them."}
      - {name: avoided_with_observation_per_1000_low, data_type: double, description: "{{ doc('ci_low') }}"}
      - {name: avoided_with_observation_per_1000_high, data_type: double, description: "{{ doc('ci_high') }}"}
      - {name: warnings, data_type: string, description: "{{ doc('outcome_warnings') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}
      - {name: is_suppressed, data_type: boolean, description: "{{ doc('is_suppressed') }}"}
      - {name: verdict, data_type: string, description: "`better` or `worse` than usual care if the whole interval is, else `unclear`."}

unit_tests:
  - name: readmissions_are_per_thousand_and_carry_only_their_own_warnings
    model: kpi_readmissions
    given:
      - input: ref('int_arm_warnings')
        rows:
          - {arm: v1, applies_to: readmissions, place: 2, message: few returns}
          - {arm: v1, applies_to: all, place: 1, message: no cohort}
          - {arm: v1, applies_to: work, place: 3, message: thin log}
      - input: ref('core_arm_effects')
        rows:
          - {arm: v1, outcome: readmissions, index_discharges: 8, total: 2, per_discharge: 0.25, saved: -0.125, ci_low: -0.5, ci_high: 0.25}
          - {arm: v1, outcome: minutes, index_discharges: 8, total: 80, per_discharge: 10}
          - {arm: unenrolled, outcome: readmissions, index_discharges: 4, total: 0, per_discharge: 0}
    expect:
      rows:
          - {arm: v1, readmissions: 2, readmissions_per_1000: 250, avoided_per_1000: -125, ci_low: -500, ci_high: 250, warnings: no cohort; few returns}
          - {arm: unenrolled, readmissions: 0, readmissions_per_1000: 0, avoided_per_1000: null, ci_low: null, ci_high: null, warnings: null}
