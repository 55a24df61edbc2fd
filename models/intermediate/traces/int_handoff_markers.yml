version: 2

models:
  - name: int_handoff_markers
    description: One row per span that says a hand-off took place.

unit_tests:
  - name: the_closest_row_of_handoff_tools_decides
    model: int_handoff_markers
    given:
      - input: ref('stg_spans')
        rows:
          - {trace_id: t, span_id: prefix, kind: tool, tool_name: Transfer To Billing, is_error: false}
          - {trace_id: t, span_id: exact, kind: tool, tool_name: transfer_to_agent, is_error: false}
          - {trace_id: t, span_id: exempt, kind: tool, tool_name: transfer_to_ward, is_error: false}
          - {trace_id: t, span_id: own, kind: tool, tool_name: page, is_error: false}
          - {trace_id: t, span_id: failed, kind: tool, tool_name: page, is_error: true}
          - {trace_id: t, span_id: stated, kind: tool, tool_name: page, handoff_to: doctor, is_error: false}
      - input: ref('stg_span_payloads')
        rows:
          - {trace_id: t, span_id: exact, arguments: '{"to": "meds"}'}
          - {trace_id: t, span_id: own, arguments: '{"why": "dizzy"}'}
      - input: ref('stg_handoff_tools')
        rows:
          - {tool: transfer_to_, is_prefix: true, is_shipped: true}
          - {tool: transfer_to_agent, is_prefix: false, is_shipped: true, receiver_path: $.to}
          - {tool: transfer_to_ward, is_prefix: false, is_shipped: false, handoff_type: none}
          - {tool: page, is_prefix: false, is_shipped: false, receiver: nurse, content_path: $.why}
    expect:
      rows:
        - {span_id: prefix, detected_by: framework_tool, receiver: billing, content: null}
        - {span_id: exact, detected_by: framework_tool, receiver: meds, content: null}
        - {span_id: own, detected_by: team_tool, receiver: nurse, content: dizzy}
        - {span_id: stated, detected_by: attribute, receiver: doctor, content: null}
