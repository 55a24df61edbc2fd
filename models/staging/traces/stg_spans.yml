version: 2

models:
  - name: stg_spans
    description: One row per span, in one vocabulary and without its text.

unit_tests:
  - name: a_span_is_read_from_its_latest_copy_with_all_its_tokens
    description: A pause for a person is no error, and an input smaller than its cache lacks it.
    model: stg_spans
    overrides:
      macros: {is_incremental: false, baton.span_shape: "1"}
    given:
      - input: ref('baton', 'setting_span_kinds')
        rows: [{value: chat, kind: llm}]
      - input: source('raw', 'loads')
        rows: [{load_id: 1, load_order: 2}, {load_id: 2, load_order: 1}]
      - input: source('raw', 'spans')
        rows: [{trace_id: t, span_id: twice}, {trace_id: t, span_id: twice}]
      - input: ref('baton', 'stg_span_shapes')
        rows: [{shape_id: 1, kind_key: op, input_tokens_key: sent, cached_tokens_key: cached}]
      - input: ref('baton', 'stg_span_records')
        rows:
          - {load_id: 1, trace_id: t, span_id: twice, attributes: "{op=chat, sent=10}"}
          - {load_id: 2, trace_id: t, span_id: twice, attributes: "{op=chat, sent=99}"}
          - {load_id: 1, trace_id: t, span_id: cached, attributes: "{op=chat, sent=5, cached=80}"}
          - {load_id: 1, trace_id: t, span_id: paused, status: error, status_message: GraphInterrupt}
          - {load_id: 1, trace_id: t, span_id: failed, status: error, status_message: Timeout}
    expect:
      rows:
        - {span_id: twice, kind: llm, input_tokens: 10, is_error: false}
        - {span_id: cached, kind: llm, input_tokens: 85, is_error: false}
        - {span_id: paused, kind: step, input_tokens: null, is_error: false}
        - {span_id: failed, kind: step, input_tokens: null, is_error: true}
