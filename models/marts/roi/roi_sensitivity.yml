version: 2

models:
  - name: roi_sensitivity
    description: "What the NPV hangs on, one row per assumption set, arm and input that has a range."
    columns:
      - {name: scenario, data_type: string, description: "{{ doc('scenario') }}"}
      - {name: arm, data_type: string, description: "{{ doc('roi_arm') }}"}
      - {name: name, data_type: string, description: "An assumption of `roi_assumptions` or an effect of `roi_effects`."}
      - {name: value, data_type: double, description: "Its value in the forecast."}
      - {name: low, data_type: double, description: "Its low, or the lower end of an effect's interval."}
      - {name: high, data_type: double, description: "Its high, or the upper end of an effect's interval."}
      - {name: npv, data_type: double, description: "The NPV with nothing moved."}
      - {name: npv_at_low, data_type: double, description: "The NPV with this input alone at its low."}
      - {name: npv_at_high, data_type: double, description: "The NPV with this input alone at its high."}
      - {name: swing, data_type: double, description: "The distance between the two."}
      - {name: swing_rank, data_type: bigint, description: "1 for the input with the widest swing."}
      - {name: is_default, data_type: boolean, description: "{{ doc('roi_is_default') }}"}
      - {name: title, data_type: string, description: "Its name in plain words."}
      - {name: unit, data_type: string, description: "{{ doc('roi_unit') }}"}
      - {name: evidence, data_type: string, description: "{{ doc('evidence') }}"}
      - {name: warnings, data_type: string, description: "{{ doc('roi_warnings') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}

unit_tests:
  - name: inputs_rank_by_swing_to_the_cent_and_minutes_give_way_to_their_measured_cost
    model: roi_sensitivity
    given:
      - {input: ref('roi_catalog'), rows: [{name: adoption, position: 1}, {name: fee, position: 2}, {name: cost, position: 3}, {name: measured_minutes_saved, position: 4}]}
      - input: ref('core_roi_inputs')
        rows:
          - {scenario: s, arm: a, name: adoption}
          - {scenario: s, arm: a, name: fee}
          - {scenario: s, arm: a, name: cost}
          - {scenario: s, arm: a, name: measured_minutes_saved}
      - input: ref('int_roi_cases')
        rows:
          - {scenario: s, arm: a, kind: forecast, npv: 10, measured_labour_cost_saved: 5}
          - {scenario: s, arm: a, kind: low, moved_input: adoption, npv: 0}
          - {scenario: s, arm: a, kind: high, moved_input: adoption, npv: 20}
          - {scenario: s, arm: a, kind: low, moved_input: fee, npv: 20.001}
          - {scenario: s, arm: a, kind: high, moved_input: fee, npv: 0}
          - {scenario: s, arm: a, kind: low, moved_input: cost, npv: 15}
          - {scenario: s, arm: a, kind: high, moved_input: cost, npv: -15}
          - {scenario: s, arm: a, kind: low, moved_input: measured_minutes_saved, npv: 10}
    expect:
      rows:
          - {name: cost, npv_at_low: 15, npv_at_high: -15, swing: 30, swing_rank: 1}
          - {name: adoption, npv_at_low: 0, npv_at_high: 20, swing: 20, swing_rank: 2}
          - {name: fee, npv_at_low: 20.001, npv_at_high: 0, swing: 20.001, swing_rank: 3}
