version: 2

models:
  - name: int_tool_facts
    description: One row per fact that an agent read in a tool's result.

unit_tests:
  - name: facts_are_read_from_lists_values_and_records_but_not_from_failures
    model: int_tool_facts
    given:
      - input: ref('stg_tool_facts')
        rows:
          - {tool: texts, item: medication, path: $.meds}
          - {tool: records, item: medication, name_path: $.drug, value_path: $.dose}
          - {tool: nested, item: medication, path: $.orders, entry_path: $.drug}
          - {tool: cuff, item: vital, path: $.bp, name: bp}
      - input: ref('core_tool_calls')
        rows:
          - {tool_name: Texts, is_error: false, result: '{"meds": ["a 5 mg", "b"]}'}
          - {tool_name: texts, is_error: false, result: '{"meds": []}'}
          - {tool_name: texts, is_error: true, result: '{"meds": ["failed"]}'}
          - {tool_name: texts, is_error: false, result: not JSON}
          - {tool_name: records, is_error: false, result: '[{"drug": "c", "dose": "1 g"}]'}
          - {tool_name: cuff, is_error: false, result: '{"content": [{"text": "{\"bp\": \"150/90\"}"}]}'}
          - {tool_name: cuff, is_error: false, result: '{"bp": null}'}
          - {tool_name: nested, is_error: false, result: '{"orders": [{"drug": "d"}, {}]}'}
    expect:
      rows:
        - {name: a 5 mg, value: null}
        - {name: b, value: null}
        - {name: c, value: 1 g}
        - {name: d, value: null}
        - {name: bp, value: 150/90}
