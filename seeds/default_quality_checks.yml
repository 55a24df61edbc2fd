version: 2

seeds:
  - name: default_quality_checks
    description: What is believable in each input. A file with `check_name` and `at_most` moves a limit, and one with an `expectation` adds a check.
    config:
      column_types: {check_name: string, input: string, unit: string, at_most: double, weakens: string, finding: string, cure: string, column_name: string, expectation: string, arguments: string}
      meta: {key: [check_name], keeps_defaults: true}
    columns:
      - {name: check_name, description: Which check., config: {meta: {required: true}}}
      - {name: input, description: The kind of input that it looks at., config: {meta: {format: category}}}
      - {name: unit, description: "`share` of rows, `days`, `divergence` or `failures`. An expectation sets its own."}
      - {name: at_most, description: A figure above this is a finding., config: {meta: {required: true, min: 0}}}
      - {name: weakens, description: "The figures that a finding weakens, separated by `|`."}
      - {name: finding, description: What is wrong.}
      - {name: cure, description: What to do.}
      - {name: column_name, description: The input's column that the expectation reads., config: {meta: {format: category}}}
      - {name: expectation, description: "One of Great Expectations' for a single column, such as `expect_column_values_to_be_between`.", config: {meta: {pattern: "expect_column_[a-z_]+"}}}
      - {name: arguments, description: "Its arguments as a JSON object, such as `{\"max_value\": 60}`."}
