version: 2

models:
  - name: kpi_headline
    description: >
      One row per figure of the first screen, for each release and arm. `baton show` and the report
      read it, so a dashboard that does too agrees with them. Its rows cannot be added up.
    config: {group: kpis}
    data_tests:
      - baton.unique_key: {arguments: {columns: [release, arm, figure]}}
    columns:
      - {name: position, data_type: bigint, description: "The order to read them in. A simulated release starts with tasks done right, escalations and safety; any other with hand-offs."}
      - {name: release, data_type: string, description: "{{ doc('release') }}"}
      - {name: arm, data_type: string, description: The arm whose outcomes speak for it. Null if it has no discharges.}
      - {name: setting, data_type: string, description: "`production` if the release has run there, else `simulation`."}
      - {name: is_baseline, data_type: boolean, description: True for the release that the others are compared with.}
      - name: section
        data_type: string
        description: >-
          `handoffs`, `noise`, `escalation`, `safety` or `worth`. In production, a figure of safety has a row only when it is red.
          `baseline` holds the simulated figures of a release in production that simulated releases are compared with.
      - name: figure
        data_type: string
        description: >-
          A KPI's name (after `simulated_` in the section `baseline`); `noise_1` or `noise_2`, the two worst changes; `minutes_saved`, `after_hours_minutes_saved`,
          `readmissions_avoided`, `forecast`, `chance_to_pay`, `forecast_as_measured` or `forecast_without_unproven`.
      - {name: kpi, data_type: string, description: The KPI of the catalog that it is about. Null for outcomes and the forecast.}
      - {name: title, data_type: string, description: Its name in plain words.}
      - {name: value, data_type: double, description: "The figure to show. For baton loss and safe contacts it is the corrected rate, where there is one. Null if it is unknown, or too much is in doubt."}
      - {name: ci_low, data_type: double, description: "The lower end of the 95% interval, or the forecast's 10th percentile."}
      - {name: ci_high, data_type: double, description: "The upper end of the 95% interval, or the forecast's 90th percentile."}
      - {name: unit, data_type: string, description: "`share` (0 to 1), `change_in_share` (0.01 is one point), `minutes`, `per_1000`, or `currency`, which `kpi_build` names."}
      - {name: target, data_type: double, description: "{{ doc('kpi_target') }}"}
      - {name: good_direction, data_type: string, description: "{{ doc('kpi_good_direction') }}"}
      - {name: status, data_type: string, description: "`green` if it meets its target or is a proven saving, `red` if it misses its target or is clearly worse, and `amber` if that is open. Null where nothing is judged."}
      - {name: status_reason, data_type: string, description: "What the status rests on, in plain words."}
      - {name: evidence, data_type: string, description: "For a KPI, `traced` in production, `simulated`, or `corrected` by people's random labels. For outcomes and the forecast, the design, as in `kpi_readmissions`, or `assumed`."}
      - {name: warning, data_type: string, description: "What weakens it, in plain words, with `; ` between several. Show it beside the figure."}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}
      - {name: events, data_type: double, description: "What a KPI counted, before any correction."}
      - {name: cases, data_type: double, description: "The hand-offs, episodes, scenarios or discharges that it was worked out from."}
      - {name: in_doubt, data_type: double, description: "{{ doc('kpi_in_doubt') }}"}
      - {name: leads_with_range, data_type: boolean, description: "{{ doc('leads_with_range') }}"}
      - {name: is_suppressed, data_type: boolean, description: "{{ doc('is_suppressed') }}"}
