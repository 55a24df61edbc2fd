version: 2

models:
  - name: kpi_overview
    description: One row per release, and per arm that has no release, with the overall light and its reasons.
    config: {group: outcomes}
    columns:
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: arm, data_type: string, description: The arm whose outcomes speak for it. Null if it has no discharges.}
      - {name: setting, data_type: string, description: "`production` if it has run there, else `simulation`."}
      - {name: position, data_type: bigint, description: "The order to read them in: those with discharges first, and the newest first."}
      - name: light
        data_type: string
        description: >-
          `green` only when pyjama time has dropped and enough hand-offs close without a second call.
          `red` when either is clearly bad, or baton loss or missed escalations clearly miss their target. Else `amber`.
      - {name: light_reason, data_type: string, description: "Why, in plain words."}

unit_tests:
  - name: the_light_is_green_only_when_both_signs_are_clear
    model: kpi_overview
    given:
      - input: ref('core_episodes')
        rows:
          - {release: good, setting: production}
          - {release: good, setting: simulation}
          - {release: touches_zero, setting: production}
          - {release: rose, setting: production}
          - {release: before_after, setting: production}
          - {release: second_calls, setting: production}
          - {release: no_log, setting: production}
          - {release: unsafe, setting: production}
          - {release: untried, setting: simulation}
      - input: ref('int_arm_names')
        rows:
          - {name: good, arm: a}
          - {name: touches_zero, arm: b}
          - {name: rose, arm: c}
          - {name: before_after, arm: d}
          - {name: second_calls, arm: a}
          - {name: no_log, arm: a}
          - {name: unsafe, arm: a}
      - input: ref('int_arms')
        rows:
          - {arm: usual_care}
          - {arm: a, is_in_forecast: true, evidence: observational}
          - {arm: b, is_in_forecast: true, evidence: randomised}
          - {arm: c, is_in_forecast: true, evidence: randomised}
          - {arm: d, is_in_forecast: true, evidence: before_after}
          - {arm: untraced, is_in_forecast: true, evidence: randomised}
      - input: ref('kpi_minutes_saved')
        rows:
          - {arm: a, after_hours_minutes_saved_low: 0.1, after_hours_minutes_saved_high: 3}
          - {arm: b, after_hours_minutes_saved_low: 0, after_hours_minutes_saved_high: 3}
          - {arm: c, after_hours_minutes_saved_low: -3, after_hours_minutes_saved_high: -0.1}
          - {arm: d, after_hours_minutes_saved_low: 1, after_hours_minutes_saved_high: 3}
      - input: ref('kpi_scorecard')
        rows:
          - {release: good, setting: production, kpi: closed_without_second_call_rate, status: green}
          - {release: good, setting: simulation, kpi: baton_loss_rate, status: red}
          - {release: touches_zero, setting: production, kpi: closed_without_second_call_rate, status: green}
          - {release: rose, setting: production, kpi: closed_without_second_call_rate, status: green}
          - {release: before_after, setting: production, kpi: closed_without_second_call_rate, status: green}
          - {release: second_calls, setting: production, kpi: closed_without_second_call_rate, status: red}
          - {release: unsafe, setting: production, kpi: closed_without_second_call_rate, status: green}
          - {release: unsafe, setting: production, kpi: missed_escalation_rate, status: red}
    expect:
      rows:
        - {release: good, arm: a, light: green}
        - {release: touches_zero, arm: b, light: amber}
        - {release: rose, arm: c, light: red}
        - {release: before_after, arm: d, light: amber}
        - {release: second_calls, arm: a, light: red}
        - {release: no_log, arm: a, light: amber}
        - {release: unsafe, arm: a, light: red}
        - {release: untried, arm: null, light: amber}
        - {release: null, arm: untraced, light: amber}
