version: 2

models:
  - name: kpi_minutes_saved
    description: >
      One row per arm: clinicians' time per discharge, and what is saved against usual care at one
      mix of risk bands. A saving is positive.
    data_tests:
      - baton.unique_key:
          arguments: {columns: [arm]}
    config: {group: outcomes}
    columns:
      - {name: arm, data_type: string, description: "{{ doc('arm') }}"}
      - {name: measured_discharges, data_type: bigint, description: "{{ doc('measured_discharges') }}"}
      - {name: coverage, data_type: double, description: Their share of the arm's index discharges.}
      - {name: minutes_per_discharge, data_type: double, description: The crude mean over the measured discharges.}
      - {name: minutes_saved_per_discharge, data_type: double, description: "Usual care's minutes less this arm's, band by band."}
      - {name: ci_low, data_type: double, description: "The lower end of the 95% interval of `minutes_saved_per_discharge`."}
      - {name: ci_high, data_type: double, description: "The upper end of the 95% interval of `minutes_saved_per_discharge`."}
      - {name: after_hours_minutes_saved, data_type: double, description: Minutes outside working hours saved per discharge.}
      - {name: labour_cost_saved, data_type: double, description: "The time saved per discharge, at each role's rate. It is cash only if staffing or overtime changes."}
      - {name: evidence, data_type: string, description: "{{ doc('evidence') }}"}
      - {name: basis, data_type: string, description: "`measured`, or `estimated` if any minutes of the arm or of usual care are standard times."}
      - {name: index_discharges, data_type: bigint, description: "{{ doc('index_discharges') }}"}
      - {name: after_hours_minutes_per_discharge, data_type: double, description: The crude mean of the minutes outside working hours.}
      - {name: after_hours_minutes_saved_low, data_type: double, description: "The lower end of the 95% interval of `after_hours_minutes_saved`."}
      - {name: after_hours_minutes_saved_high, data_type: double, description: "The upper end of the 95% interval of `after_hours_minutes_saved`."}
      - {name: rework_minutes_per_discharge, data_type: double, description: The crude mean of the minutes on second calls and chart rechecks.}
      - {name: rework_minutes_saved, data_type: double, description: Those minutes saved per discharge.}
      - {name: rework_minutes_saved_low, data_type: double, description: "The lower end of the 95% interval of `rework_minutes_saved`."}
      - {name: rework_minutes_saved_high, data_type: double, description: "The upper end of the 95% interval of `rework_minutes_saved`."}
      - {name: labour_cost_per_discharge, data_type: double, description: The crude mean of the labour cost.}
      - {name: labour_cost_saved_low, data_type: double, description: "The lower end of the 95% interval of `labour_cost_saved`."}
      - {name: labour_cost_saved_high, data_type: double, description: "The upper end of the 95% interval of `labour_cost_saved`."}
      - {name: is_proven, data_type: boolean, description: "{{ doc('effect_is_proven') }}"}
      - {name: proof, data_type: string, description: "{{ doc('effect_proof') }}"}
      - {name: method, data_type: string, description: "{{ doc('effect_method') }}"}
      - {name: proof_low, data_type: double, description: "The lower end of the wider interval that decides whether the effect is proven."}
      - {name: proof_high, data_type: double, description: "Its upper end."}
      - {name: minutes_saved_at_short_gap, data_type: double, description: "The minutes saved if `audit_gap_minutes` were 1.5. Null with no audit log."}
      - {name: minutes_saved_at_long_gap, data_type: double, description: "The same if it were 10."}
      - {name: warnings, data_type: string, description: "{{ doc('outcome_warnings') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}
      - {name: after_hours_reason, data_type: string, description: "Why `after_hours_minutes_saved` is null."}
      - {name: rework_reason, data_type: string, description: "Why `rework_minutes_saved` is null."}
      - {name: labour_cost_reason, data_type: string, description: "Why `labour_cost_saved` is null."}
      - {name: is_suppressed, data_type: boolean, description: "{{ doc('is_suppressed') }}"}
      - {name: verdict, data_type: string, description: "`better` or `worse` than usual care if the whole interval is, else `unclear`."}
      - {name: after_hours_verdict, data_type: string, description: "The same for `after_hours_minutes_saved`."}

unit_tests:
  - name: a_loss_of_time_shows_as_it_is_and_the_unenrolled_appear_only_if_measured
    model: kpi_minutes_saved
    given:
      - {input: ref('int_outcome_inputs'), rows: [{has_work: true}]}
      - {input: ref('int_input_checks'), rows: [{arm: v1, estimated_minutes: true}, {arm: v2, estimated_minutes: true}]}
      - input: ref('int_arm_warnings')
        rows:
          - {arm: v1, applies_to: work, place: 2, message: thin log}
          - {arm: v1, applies_to: all, place: 1, message: no cohort}
          - {arm: v1, applies_to: readmissions, place: 3, message: few returns}
      - input: ref('core_arm_effects')
        rows:
          - {arm: v1, outcome: minutes, index_discharges: 8, measured_discharges: 6, saved: -4}
          - {arm: v1, outcome: after_hours_minutes, saved: 1}
          - {arm: v1, outcome: rework_minutes, saved: 2}
          - {arm: v1, outcome: labour_cost, saved: 3}
          - {arm: v2, outcome: minutes, index_discharges: 8, measured_discharges: 0}
          - {arm: v2, outcome: after_hours_minutes}
          - {arm: v2, outcome: rework_minutes}
          - {arm: v2, outcome: labour_cost}
          - {arm: unenrolled, outcome: minutes, index_discharges: 8, measured_discharges: 0}
          - {arm: unenrolled, outcome: after_hours_minutes}
          - {arm: unenrolled, outcome: rework_minutes}
          - {arm: unenrolled, outcome: labour_cost}
    expect:
      rows:
          - {arm: v1, coverage: 0.75, minutes_saved_per_discharge: -4, after_hours_minutes_saved: 1, rework_minutes_saved: 2,
             labour_cost_saved: 3, basis: estimated, warnings: no cohort; thin log}
          - {arm: v2, coverage: 0, minutes_saved_per_discharge: null, after_hours_minutes_saved: null, rework_minutes_saved: null,
             labour_cost_saved: null, basis: null, warnings: null}
