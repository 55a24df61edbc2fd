version: 2

seeds:
  - name: default_model_prices
    description: What tokens cost you. Its template fills in list prices for the models in your traces.
    config:
      column_types: {model: string, input_per_million: double, output_per_million: double, cached_input_per_million: double, cache_write_per_million: double}
      meta: {key: [model]}
    columns:
      - {name: model, description: "As in the traces. An id with a region, date or version that has no row of its own takes its base model's.", config: {meta: {required: true}}}
      - {name: input_per_million, description: The price of a million input tokens., config: {meta: {required: true, min: 0}}}
      - {name: output_per_million, description: The price of a million output tokens., config: {meta: {required: true, min: 0}}}
      - {name: cached_input_per_million, description: The price of a million input tokens read from a cache. Empty means the input price., config: {meta: {min: 0}}}
      - {name: cache_write_per_million, description: The price of a million input tokens written to a cache. Empty means the input price., config: {meta: {min: 0}}}
