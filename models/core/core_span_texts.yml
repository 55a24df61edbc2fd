version: 2

models:
  - name: int_span_texts
    description: One row per span, with the text that it was given and that it gave back.
