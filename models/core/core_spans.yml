version: 2

models:
  - name: core_spans
    description: One row per span, with its episode and its actor. Each call and token counts on one span only.
    config: {group: traces}
    data_tests:
      - baton.unique_key: {arguments: {columns: [trace_id, span_id]}}
    columns:
      - name: episode_id
        description: "{{ doc('core_episode_id') }}"
        data_tests:
          - relationships: {arguments: {to: "ref('baton', 'core_episodes')", field: episode_id}}
      - {name: trace_id, description: "{{ doc('core_trace_id') }}"}
      - {name: span_id, description: "{{ doc('core_span_id') }}"}
      - {name: parent_span_id, description: The span that it ran inside. Null for a root.}
      - {name: scope_span_id, description: The nearest agent or tool span around it.}
      - {name: name, description: "Its name, as the trace gives it."}
      - {name: started_at, description: "When it began, in UTC."}
      - {name: ended_at, description: "When it ended, in UTC. Null if it has no end."}
      - {name: actor, description: "{{ doc('core_actor') }}"}
      - {name: caller, description: The actor of the span around it.}
      - {name: is_agent, description: True for a run of an agent.}
      - {name: is_llm_call, description: "True for a call to a model, unless another span already counts that call."}
      - {name: is_tool_call, description: "True for a call to a tool that is no hand-off, unless another span already counts it."}
      - {name: is_handoff, description: True if the span itself says that a hand-off took place.}
      - {name: is_setup, description: True if it only creates an agent.}
      - {name: is_error, description: True if it failed.}
      - {name: is_too_deep, description: "True if its ancestors form a cycle, or are too many to follow."}
      - {name: tool_name, description: "The tool, for a tool span."}
      - {name: model, description: "The model, on the span that counts the call."}
      - {name: input_tokens, description: "Tokens sent to the model, cached ones included."}
      - {name: output_tokens, description: Tokens that the model wrote.}
      - {name: cached_tokens, description: The input tokens that were read from a cache.}
      - {name: cost, description: "Its tokens at the setting `model_prices`. Null if the model has no price."}
      - {name: has_base_model_price, description: "True if its model's id has no price of its own, and took that of the id without its region, date or version."}
      - {name: has_unpriced_cache_writes, description: "True if it wrote to a cache, and those tokens were priced as plain input."}
      - {name: has_no_kind, description: "True if it may be a call or an agent, in a vocabulary that the settings do not list."}
      - {name: milestone, description: The milestone that it says was reached.}

unit_tests:
  - name: the_closest_price_applies_to_the_spans_that_count
    model: core_spans
    given:
      - input: ref('stg_spans')
        rows:
          - {trace_id: t, span_id: cached, kind: llm, model: X/m-20260101, input_tokens: 1000000, cached_tokens: 500000, output_tokens: 250000}
          - {trace_id: t, span_id: exact, kind: llm, model: m-2026-02-02, input_tokens: 1000000}
          - {trace_id: t, span_id: unpriced, kind: llm, model: m-mini, input_tokens: 5}
          - {trace_id: t, span_id: repeat, kind: llm, model: m, input_tokens: 5}
      - {input: ref('int_traces'), rows: [{trace_id: t, episode_id: e}]}
      - {input: ref('stg_span_payloads'), rows: []}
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
