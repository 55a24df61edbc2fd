version: 2

models:
  - name: core_arm_effects
    description: One row per arm and outcome, with what the arm saves per discharge against usual care. Positive is good.
    config: {group: outcomes}
    data_tests:
      - baton.unique_key: {arguments: {columns: [arm, outcome]}}
    columns:
      - {name: arm, description: "{{ doc('arm') }}"}
      - {name: outcome, description: "`readmissions`, `emergency_revisits`, `minutes`, `after_hours_minutes`, `rework_minutes` or `labour_cost`. With observation stays, also `observation_returns` and `readmissions_with_observation`; with an audit log, `minutes_at_short_gap` and `minutes_at_long_gap`."}
      - {name: index_discharges, description: "{{ doc('index_discharges') }}"}
      - {name: measured_discharges, description: Those on which the outcome is known.}
      - {name: total, description: The outcome summed over them.}
      - {name: per_discharge, description: "Its mean, with no allowance for risk."}
      - {name: compared_discharges, description: Index discharges in the risk bands that could be compared.}
      - {name: saved, description: "Usual care less the arm, per discharge, by the arm's method."}
      - {name: standard_error, description: "Half the width of the interval, over 1.96."}
      - {name: usual_variance, description: The part of its variance that comes from usual care.}
      - {name: ci_low, description: "{{ doc('ci_low') }}"}
      - {name: ci_high, description: "{{ doc('ci_high') }}"}
      - {name: evidence, description: "{{ doc('evidence') }}"}
      - {name: reason, description: "{{ doc('reason') }}"}
      - {name: is_suppressed, description: "{{ doc('is_suppressed') }}"}
      - {name: units, description: "The assigned clusters, or the units of a roll-out, that the interval rests on."}
      - {name: proof_low, description: "The lower end of the interval that decides whether it is proven."}
      - {name: proof_high, description: "Its upper end."}
      - {name: method, description: "{{ doc('effect_method') }}"}
      - {name: is_proven, description: "{{ doc('effect_is_proven') }}"}
      - {name: proof, description: "{{ doc('effect_proof') }}"}
      - {name: has_too_few, description: "True if either side has under 30 measured discharges, or under 10 returns."}
      - {name: seems_grouped, description: "True if no cluster is given, and yet the unit, facility or month tells a discharge's arm."}
      - {name: clusters_switched, description: "True if clusters went from usual care to the arm, with no roll-out given."}
      - {name: is_unparallel, description: "True if started and waiting units had different slopes before the start."}
      - {name: has_more_observation, description: "True if the arm has clearly more returns to observation than usual care."}

unit_tests:
  - name: only_a_sound_design_and_a_clear_effect_are_proven
    model: core_arm_effects
    given:
      - {input: ref('int_outcome_inputs'), rows: [{has_encounters: true, has_work: true}]}
      - {input: ref('stg_settings'), rows: [{small_cell_limit: 10, planned_discharges: 200}]}
      - {input: ref('core_discharges'), rows: []}
      - {input: ref('int_arm_groupings'), rows: []}
      - input: ref('int_arm_designs')
        rows: [{arm: v1, index_discharges: 100, evidence: staggered, knows_who_was_eligible: true}, {arm: usual_care, index_discharges: 100}]
      - input: ref('int_arm_bands')
        rows:
          - {arm: v1, outcome: readmissions, measured_discharges: 100, total: 9}
          - {arm: usual_care, outcome: readmissions, measured_discharges: 100, total: 50}
      - input: ref('int_arm_estimates')
        rows:
          # At the planned size it takes 3.035 standard errors.
          - {arm: v1, outcome: minutes, saved: 3.04, variance: 1}
          - {arm: v1, outcome: labour_cost, saved: 3.03, variance: 1}
          - {arm: v1, outcome: rework_minutes, saved: 9, variance: 1, is_unparallel: true}
          - {arm: v1, outcome: after_hours_minutes, saved: 9}
          - {arm: v1, outcome: readmissions, saved: 0.41, variance: 0, shortfall: 0.0001}
    expect:
      rows:
        - {arm: v1, outcome: minutes, is_proven: true}
        - {arm: v1, outcome: labour_cost, is_proven: false}
        - {arm: v1, outcome: rework_minutes, is_proven: false}
        - {arm: v1, outcome: after_hours_minutes, is_proven: false}
        - {arm: v1, outcome: readmissions, is_proven: false}
        - {arm: v1, outcome: emergency_revisits, is_proven: false}
        - {arm: usual_care, outcome: minutes, is_proven: false}
        - {arm: usual_care, outcome: labour_cost, is_proven: false}
        - {arm: usual_care, outcome: rework_minutes, is_proven: false}
        - {arm: usual_care, outcome: after_hours_minutes, is_proven: false}
        - {arm: usual_care, outcome: readmissions, is_proven: false}
        - {arm: usual_care, outcome: emergency_revisits, is_proven: false}
