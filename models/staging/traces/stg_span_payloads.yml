version: 2

models:
  - name: stg_span_payloads
    description: One row per tool or hand-off span, with its text freed of its instrumentation's wrapping.
