version: 2

seeds:
  - name: default_span_kinds
    description: What each vocabulary calls a kind of span. Any other value is a plain step, and is reported.
    config:
      column_types: {value: string, kind: string}
      meta: {key: [value]}
    columns:
      - {name: value, description: "A value of an attribute that means `kind`, in any case.", config: {meta: {required: true}}}
      - name: kind
        description: What such a span is. A `workflow` or a `setup` span is no agent's own work.
        config: {meta: {required: true, accepted: [llm, tool, agent, handoff, embedding, workflow, setup, step]}}
