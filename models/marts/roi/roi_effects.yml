version: 2

models:
  - name: roi_effects
    description: "The effects as they enter the forecast, one row per assumption set, arm and effect."
    columns:
      - {name: scenario, data_type: string, description: "{{ doc('scenario') }}"}
      - {name: arm, data_type: string, description: "{{ doc('roi_arm') }}"}
      - {name: name, data_type: string, description: "`measured_` for an effect against usual care, `lever_` for that of a 10-point dip in baton loss, `assumed_` for finance's own."}
      - {name: estimate, data_type: double, description: "The effect as measured or assumed. Positive is a saving."}
      - {name: low, data_type: double, description: "The lower end of the 95% interval, or an assumption's low."}
      - {name: high, data_type: double, description: "The upper end of the 95% interval, or an assumption's high."}
      - {name: is_proven, data_type: boolean, description: "{{ doc('effect_is_proven') }}"}
      - {name: value, data_type: double, description: "What the assumption set takes: `believed`, or the cautious end of its interval."}
      - {name: is_used, data_type: boolean, description: "True if the forecast relies on it."}
      - {name: evidence, data_type: string, description: "The arm's grade of evidence, `association` for a lever, or `assumed`."}
      - {name: proof, data_type: string, description: "{{ doc('effect_proof') }}"}
      - {name: counts_without_unproven, data_type: boolean, description: "True if `npv_without_unproven` keeps it: it is proven, or it clearly costs money."}
      - {name: trust, data_type: double, description: "{{ doc('roi_trust') }}"}
      - {name: believed, data_type: double, description: "The estimate, shrunk by `trust` where there is one."}
      - {name: believed_low, data_type: double, description: "The lower end of its interval."}
      - {name: believed_high, data_type: double, description: "The upper end."}
      - {name: warnings, data_type: string, description: "{{ doc('roi_warnings') }}"}
      - {name: reason, data_type: string, description: "{{ doc('reason') }}"}
      - {name: title, data_type: string, description: "Its name in plain words."}
      - {name: unit, data_type: string, description: "{{ doc('roi_unit') }}"}
      - {name: position, data_type: bigint, description: "The order in which to list it."}
