version: 2

models:
  - name: int_lever_effects
    description: One row per arm and outcome, with what a 10-point dip in baton loss would save per discharge.

unit_tests:
  - name: int_lever_effects_compares_only_discharges_that_are_alike
    model: int_lever_effects
    given:
      - input: ref('int_discharge_outcomes')
        rows:
          - {stay_id: a, arm: v1, risk_band: low, outcome: minutes, value: 10}
          - {stay_id: b, arm: v1, risk_band: low, outcome: minutes, value: 14}
          - {stay_id: c, arm: v1, risk_band: high, outcome: minutes, value: 50}
          - {stay_id: d, arm: v1, risk_band: high, outcome: minutes, value: 62}
          - {stay_id: alone, arm: v1, risk_band: high, outcome: minutes, value: 500}
          - {stay_id: unsure, arm: v1, risk_band: low, outcome: minutes, value: 900}
          - {stay_id: unmeasured, arm: v1, risk_band: low, outcome: minutes, value: null}
      - input: ref('int_discharge_handoffs')
        rows:
          - {stay_id: a, assessed: 1, lost: 0, in_doubt: 0}
          - {stay_id: b, assessed: 1, lost: 1, in_doubt: 0}
          - {stay_id: c, assessed: 1, lost: 0, in_doubt: 0}
          - {stay_id: d, assessed: 1, lost: 1, in_doubt: 0}
          - {stay_id: alone, arm: v1, assessed: 5, lost: 5, in_doubt: 0}
          - {stay_id: unsure, arm: v1, assessed: 1, lost: 0, in_doubt: 1}
          - {stay_id: decided, arm: v1, assessed: 3, lost: 0, in_doubt: 0}
          - {stay_id: unmeasured, assessed: 1, lost: 1, in_doubt: 0}
      - {input: "ref('int_arm_designs')", rows: [{arm: v1, index_discharges: 4}]}
      - {input: "ref('core_arm_effects')", rows: [{arm: v1, outcome: minutes}]}
    expect:
      rows:
        # A slope of 8 with residuals of 2 either way, times a quarter of a hand-off.
        - {arm: v1, saved: 2, standard_error: 0.5}

  - name: with_over_a_tenth_in_doubt_a_dip_has_no_price
    model: int_lever_effects
    given:
      - input: ref('int_discharge_outcomes')
        rows:
          - {stay_id: a, arm: v1, risk_band: low, outcome: minutes, value: 10}
          - {stay_id: b, arm: v1, risk_band: low, outcome: minutes, value: 14}
      - input: ref('int_discharge_handoffs')
        rows:
          - {stay_id: a, arm: v1, assessed: 4, lost: 0, in_doubt: 0}
          - {stay_id: b, arm: v1, assessed: 4, lost: 1, in_doubt: 0}
          - {stay_id: c, arm: v1, assessed: 0, lost: 0, in_doubt: 1}
      - {input: "ref('int_arm_designs')", rows: [{arm: v1, index_discharges: 3}]}
      - {input: "ref('core_arm_effects')", rows: [{arm: v1, outcome: minutes}]}
    expect:
      rows:
        - {arm: v1, saved: null, reason: "needs a second reading of the facts in doubt (`baton judge facts` or `baton review facts`)"}
