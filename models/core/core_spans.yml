version: 2

models:
  - name: int_spans
    description: One row per span, with its episode, its actor and its parent's (`caller`). Each call and token counts on one span only.
    data_tests:
      - baton.unique_key: {arguments: {columns: [trace_id, span_id]}}

unit_tests:
  - name: the_closest_price_applies_to_the_spans_that_count
    model: int_spans
    given:
      - input: ref('stg_spans')
        rows:
          - {trace_id: t, span_id: cached, kind: llm, model: X/m-20260101, input_tokens: 1000000, cached_tokens: 500000, output_tokens: 250000}
          - {trace_id: t, span_id: exact, kind: llm, model: m-2026-02-02, input_tokens: 1000000}
          - {trace_id: t, span_id: unpriced, kind: llm, model: m-mini, input_tokens: 5}
          - {trace_id: t, span_id: repeat, kind: llm, model: m, input_tokens: 5}
      - {input: ref('int_traces'), rows: [{trace_id: t, episode_id: e}]}
      - {input: ref('int_span_repeats'), rows: [{trace_id: t, span_id: repeat}]}
      - input: ref('stg_model_prices')
        rows:
          - {model: m, input_per_million: 2, cached_input_per_million: 1, output_per_million: 8}
          - {model: m-2026-02-02, input_per_million: 4, cached_input_per_million: 4, output_per_million: 8}
      - {input: ref('int_span_ancestors'), rows: []}
      - {input: ref('int_handoff_markers'), rows: []}
      - {input: ref('stg_actors'), rows: []}
    expect:
      rows:
        - {span_id: cached, is_llm_call: true, input_tokens: 1000000, cost: 3.5}
        - {span_id: exact, is_llm_call: true, input_tokens: 1000000, cost: 4}
        - {span_id: unpriced, is_llm_call: true, input_tokens: 5, cost: null}
        - {span_id: repeat, is_llm_call: false, input_tokens: null, cost: null}
