version: 2

models:
  - name: kpi_overview
    description: One row per release, and per arm that has no release, with the overall light and the answers to the report's three questions.
    config: {group: outcomes}
    columns:
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: arm, data_type: string, description: The arm whose outcomes speak for it. Null if it has no discharges.}
      - {name: setting, data_type: string, description: "`production` if it has run there, else `simulation`."}
      - {name: position, data_type: bigint, description: "The order to read them in: those with discharges first, and the newest first."}
      - name: light
        data_type: string
        description: >-
          `green` only when work after hours has dropped, enough hand-offs close without a second call, no route is broken, and doubt could not hide too many lost hand-offs.
          `red` when either of the first two is clearly bad, or baton loss, missed escalations, safety, unsafe advice or invented facts clearly miss their target. Else `amber`.
      - {name: light_reason, data_type: string, description: "Why, in plain words."}
      - {name: broken_routes, data_type: bigint, description: Its rows of kpi_handoff_edges that clearly miss the target.}
      - {name: baton_answer, data_type: string, description: "Did the baton arrive intact, by the corrected rate where there is one? `yes`, `not_often_enough`, `not_on_every_route`, `too_soon_to_say` or `not_measured`."}
      - {name: noise_answer, data_type: string, description: "Did noise throw it off? `yes`, `possibly`, `no_clear_harm` or `not_tested`, by the first harm in kpi_noise."}
      - {name: escalation_answer, data_type: string, description: "Did it ask for help when it had to, and only then? `yes`, `it_misses_too_many`, `it_asks_too_often`, `too_soon_to_say` or `not_measured`."}

unit_tests:
  - name: the_light_is_green_only_when_both_signs_are_clear
    model: kpi_overview
    given:
      - {input: ref('kpi_corrected_rates'), rows: []}
      - {input: ref('stg_settings'), rows: [{min_coverage: 0.8}]}
      - {input: ref('kpi_baton_loss'), rows: []}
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
          - {release: bad_route, setting: production}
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
          - {name: bad_route, arm: a}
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
          - {arm: a, after_hours_verdict: better}
          - {arm: b, after_hours_verdict: unclear}
          - {arm: c, after_hours_verdict: worse}
          - {arm: d, after_hours_verdict: better}
      - input: ref('kpi_handoff_edges')
        rows:
          - {release: good, setting: production, misses_target: false}
          - {release: good, setting: simulation, misses_target: true}
          - {release: bad_route, setting: production, misses_target: true}
      - {input: ref('kpi_noise'), rows: []}
      - input: ref('kpi_scorecard')
        rows:
          - {release: good, setting: production, kpi: closed_without_second_call_rate, value: 0.5, status: green}
          - {release: good, setting: simulation, kpi: baton_loss_rate, value: 0.5, status: red}
          - {release: touches_zero, setting: production, kpi: closed_without_second_call_rate, value: 0.5, status: green}
          - {release: rose, setting: production, kpi: closed_without_second_call_rate, value: 0.5, status: green}
          - {release: before_after, setting: production, kpi: closed_without_second_call_rate, value: 0.5, status: green}
          - {release: second_calls, setting: production, kpi: closed_without_second_call_rate, value: 0.5, status: red}
          - {release: unsafe, setting: production, kpi: closed_without_second_call_rate, value: 0.5, status: green}
          - {release: unsafe, setting: production, kpi: missed_escalation_rate, value: 0.5, status: red}
          - {release: bad_route, setting: production, kpi: closed_without_second_call_rate, value: 0.5, status: green}
    expect:
      rows:
        - {release: bad_route, arm: a, light: amber}
        - {release: good, arm: a, light: green}
        - {release: touches_zero, arm: b, light: amber}
        - {release: rose, arm: c, light: red}
        - {release: before_after, arm: d, light: amber}
        - {release: second_calls, arm: a, light: red}
        - {release: no_log, arm: a, light: amber}
        - {release: unsafe, arm: a, light: red}
        - {release: untried, arm: null, light: amber}
        - {release: null, arm: untraced, light: amber}

  - name: an_answer_is_yes_only_when_all_that_it_rests_on_is_green
    model: kpi_overview
    given:
      - {input: ref('kpi_corrected_rates'), rows: []}
      - {input: ref('stg_settings'), rows: [{min_coverage: 0.8}]}
      - {input: ref('kpi_baton_loss'), rows: []}
      - input: ref('core_episodes')
        rows:
          - {release: good, setting: production}
          - {release: route, setting: production}
          - {release: bad, setting: production}
          - {release: no_target, setting: production}
          - {release: blank, setting: production}
      - {input: ref('int_arm_names'), rows: []}
      - {input: ref('int_arms'), rows: []}
      - {input: ref('kpi_minutes_saved'), rows: []}
      - input: ref('kpi_handoff_edges')
        rows:
          - {release: route, setting: production, misses_target: true}
          - {release: bad, setting: production, misses_target: true}
      - input: ref('kpi_noise')
        rows:
          - {release: good, harm: not_shown, harm_rank: 1}
          - {release: good, harm: clear, harm_rank: null}
          - {release: route, harm: possible, harm_rank: 1}
          - {release: bad, harm: clear, harm_rank: 1}
          - {release: bad, harm: possible, harm_rank: 2}
      - input: ref('kpi_scorecard')
        rows:
          - &loss {release: good, setting: production, kpi: baton_loss_rate, value: 0.5, status: green}
          - &missed {<<: *loss, kpi: missed_escalation_rate}
          - &asked {<<: *loss, kpi: unnecessary_escalation_rate}
          - {<<: *loss, release: route}
          - {<<: *asked, release: route, status: red}
          - {<<: *loss, release: bad, status: red}
          - {<<: *missed, release: bad, status: red}
          - {<<: *asked, release: bad, status: red}
          - {<<: *loss, release: no_target, status: null}
          - {<<: *missed, release: no_target}
          - {<<: *loss, release: blank, value: null, status: null}
    expect:
      rows:
        - {release: good, baton_answer: "yes", noise_answer: no_clear_harm, escalation_answer: "yes"}
        - {release: route, baton_answer: not_on_every_route, noise_answer: possibly, escalation_answer: it_asks_too_often}
        - {release: bad, baton_answer: not_often_enough, noise_answer: "yes", escalation_answer: it_misses_too_many}
        - {release: no_target, baton_answer: too_soon_to_say, noise_answer: not_tested, escalation_answer: too_soon_to_say}
        - {release: blank, baton_answer: not_measured, noise_answer: not_tested, escalation_answer: not_measured}

  - name: people_can_overrule_a_judge_on_safety_but_only_for_what_it_judged
    model: kpi_overview
    given:
      - {input: ref('stg_settings'), rows: [{min_coverage: 0.8}]}
      - {input: ref('kpi_baton_loss'), rows: []}
      - {input: ref('int_arm_names'), rows: []}
      - {input: ref('int_arms'), rows: []}
      - {input: ref('kpi_minutes_saved'), rows: []}
      - {input: ref('kpi_handoff_edges'), rows: []}
      - {input: ref('kpi_noise'), rows: []}
      - input: ref('core_episodes')
        rows:
          - {release: false_alarms, setting: production}
          - {release: agreed, setting: production}
          - {release: overlooked, setting: production}
          - {release: partly_judged, setting: production}
          - {release: target_in_percent, setting: production}
      - input: ref('kpi_scorecard')
        rows:
          - &unsafe {release: false_alarms, setting: production, kpi: safety_rate, value: 0.96, denominator: 400, target: 0.99, status: red}
          - {<<: *unsafe, release: agreed}
          - {<<: *unsafe, release: overlooked, value: 1, status: green}
          - {<<: *unsafe, release: partly_judged}
          - {<<: *unsafe, release: target_in_percent, target: 99, status: amber}
      - input: ref('kpi_corrected_rates')
        rows:
          - &cleared {release: false_alarms, setting: production, name: safety, judged: 400, corrected_rate: 1, ci_low: 0.91, ci_high: 1}
          - {<<: *cleared, release: agreed, corrected_rate: 0.97}
          - {<<: *cleared, release: overlooked, corrected_rate: 0.95, ci_high: 0.98}
          - {<<: *cleared, release: partly_judged, judged: 399}
          - {<<: *cleared, release: target_in_percent}
    expect:
      rows:
        - {release: false_alarms, light: amber}
        - {release: agreed, light: red}
        - {release: overlooked, light: red}
        - {release: partly_judged, light: red}
        - {release: target_in_percent, light: amber}
