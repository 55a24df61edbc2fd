version: 2

models:
  - name: int_tool_calls
    description: One row per tool call, with its arguments and result. Hand-off tools are left out.
