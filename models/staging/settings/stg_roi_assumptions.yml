version: 2

models:
  - name: stg_roi_assumptions
    description: One row per scenario and assumption in force, after overrides and inheritance from `base`.

unit_tests:
  - name: a_scenario_inherits_from_base_and_a_changed_figure_loses_our_source
    model: stg_roi_assumptions
    given:
      - input: ref('default_roi_assumptions')
        rows:
          - {scenario: base, name: kept, value: 1, source: ours}
          - {scenario: base, name: deleted, value: 2, source: ours}
      - input: ref('setting_roi_assumptions')
        rows:
          - {scenario: base, name: kept, value: 1, source: ours}
          - {scenario: bold, name: kept, value: 3, high: 5, source: ours}
    expect:
      rows:
        - {scenario: base, name: kept, value: 1, low: null, set_in: base, is_default: true, source: ours}
        - {scenario: base, name: deleted, value: 2, low: null, set_in: base, is_default: true, source: ours}
        - {scenario: bold, name: kept, value: 3, low: 3, set_in: bold, is_default: false, source: null}
        - {scenario: bold, name: deleted, value: 2, low: null, set_in: base, is_default: true, source: ours}
