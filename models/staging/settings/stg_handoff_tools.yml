version: 2

models:
  - name: stg_handoff_tools
    description: One row per hand-off tool, or per prefix of such tools' names.

unit_tests:
  - name: a_star_makes_a_prefix_and_a_restated_default_is_still_shipped
    model: stg_handoff_tools
    given:
      - input: ref('setting_handoff_tools')
        rows: [{tool: transfer_to_*, is_default: false}, {tool: Page Nurse, is_default: false}]
      - {input: ref('default_handoff_tools'), rows: [{tool: transfer_to_*}]}
    expect:
      rows:
        - {tool: transfer_to_, is_prefix: true, is_shipped: true}
        - {tool: page_nurse, is_prefix: false, is_shipped: false}
