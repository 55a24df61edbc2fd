version: 2

models:
  - name: kpi_power
    description: >
      One row per assumption set, arm and outcome: the smallest effect that the pilot could detect now, and
      how much longer it must run to detect the one that the forecast relies on. To detect is to find
      it four times in five, at the two-sided 5% level.
    config: {group: outcomes}
    columns:
      - {name: scenario, data_type: string, description: The forecast's assumption set.}
      - {name: arm, data_type: string, description: "A release or a group of releases, or `planned` before there is one."}
      - {name: outcome, data_type: string, description: "`minutes`, saved per discharge, or `readmissions`, avoided per 1,000."}
      - {name: effect, data_type: double, description: "The assumption set's effect as measured or assumed, not shrunk."}
      - {name: basis, data_type: string, description: "Where it comes from: `measured`, `assumed`, or an assumed dip in baton loss (`lever` or `dip`)."}
      - {name: detectable_effect, data_type: double, description: The smallest effect that today's discharges could detect.}
      - {name: index_discharges, data_type: bigint, description: "{{ doc('index_discharges') }}"}
      - {name: more_discharges, data_type: bigint, description: Index discharges that the arm still needs. 0 if it has enough. Null for a roll-out.}
      - {name: more_usual_care_discharges, data_type: bigint, description: Index discharges that usual care needs alongside them.}
      - {name: more_months, data_type: double, description: "How long those take at the pace so far. For a roll-out, how much longer today's units must run while others wait. Null for clusters that are too few."}
      - {name: design, data_type: string, description: "What is planned for: `patients` or `clusters` assigned, a `staggered` roll-out, or one site `interrupted`."}
      - {name: units, data_type: bigint, description: "The clusters, or the units of the roll-out, so far."}
      - {name: more_units, data_type: bigint, description: "How many more like them would do in place of more months: at today's length, or in 12 months for a roll-out that has yet to start."}
      - {name: warnings, data_type: string, description: "{{ doc('outcome_warnings') }}"}
      - {name: reason, data_type: string, description: Why there is no plan.}
      - {name: is_suppressed, data_type: boolean, description: "{{ doc('is_suppressed') }}"}

unit_tests:
  - name: kpi_power_scales_the_pilot_to_the_effect
    model: kpi_power
    given:
      - {input: ref('int_rollout_plans'), rows: []}
      - {input: ref('int_arm_warnings'), rows: []}
      - input: ref('int_roi_cases')
        rows:
          - {scenario: base, kind: measured, arm: short, minutes_saved: 2, avoided_per_1000: 0}
          - {scenario: base, kind: low, arm: short, minutes_saved: 1}
          - {scenario: base, kind: measured, arm: enough, minutes_saved: 3, avoided_per_1000: -50}
          - {scenario: base, kind: measured, arm: later, minutes_saved: 2}
          - {scenario: base, kind: measured, arm: hopeless, minutes_saved: 1}
          - {scenario: base, kind: measured, arm: planned, minutes_saved: 2}
      - input: ref('int_roi_arms')
        rows:
          - {scenario: base, arm: short}
          - {scenario: base, arm: enough}
          - {scenario: base, arm: later}
          - {scenario: base, arm: hopeless}
          - {scenario: base, arm: planned}
      - input: ref('core_arm_effects')
        rows:
          - {arm: short, outcome: minutes, saved: 2, standard_error: 1, evidence: randomised}
          - {arm: short, outcome: readmissions, saved: 0, standard_error: 1, evidence: randomised}
          - {arm: enough, outcome: minutes, saved: 3, standard_error: 1, evidence: randomised}
          - {arm: enough, outcome: readmissions, saved: -0.05, standard_error: 0.01, evidence: randomised}
          - {arm: later, outcome: minutes, saved: 2, standard_error: 1, usual_variance: 0.25, evidence: before_after}
          - {arm: hopeless, outcome: minutes, saved: 1, standard_error: 1, usual_variance: 0.25, evidence: before_after}
      - input: ref('int_arm_designs')
        rows:
          - {arm: usual_care, index_discharges: 200}
          - {arm: short, index_discharges: 100}
          - {arm: enough, index_discharges: 100}
          - {arm: later, index_discharges: 100}
          - {arm: hopeless, index_discharges: 100}
      - input: ref('int_arm_bands')
        rows:
          - {arm: usual_care, outcome: minutes, index_discharges: 200, measured_discharges: 100, variance: 25}
    expect:
      rows:
        # An effect of 2 allows a variance of (2 / 2.8016)^2 = 0.5096.
        - {arm: short, outcome: minutes, more_discharges: 97, more_usual_care_discharges: 193}
        - {arm: enough, outcome: minutes, more_discharges: 0, more_usual_care_discharges: 0}
        - {arm: later, outcome: minutes, more_discharges: 189, more_usual_care_discharges: 0}
        - {arm: hopeless, outcome: minutes, more_discharges: null, more_usual_care_discharges: null}
        - {arm: planned, outcome: minutes, more_discharges: 197, more_usual_care_discharges: 197}
        - {arm: short, outcome: readmissions, more_discharges: null, more_usual_care_discharges: null}
        - {arm: enough, outcome: readmissions, more_discharges: null, more_usual_care_discharges: null}
        - {arm: later, outcome: readmissions, more_discharges: null, more_usual_care_discharges: null}
        - {arm: hopeless, outcome: readmissions, more_discharges: null, more_usual_care_discharges: null}
        - {arm: planned, outcome: readmissions, more_discharges: null, more_usual_care_discharges: null}
