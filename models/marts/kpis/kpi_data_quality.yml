version: 2

models:
  - name: kpi_data_quality
    description: One row per check of whether an input is believable, with the figures that a finding weakens and its cure.
    config: {group: quality}
    columns:
      - {name: check_name, data_type: string, description: The check.}
      - {name: input, data_type: string, description: The kind of input that it looks at.}
      - {name: status, data_type: string, description: "`finding`, `ok`, `no_data`, or `unjudged` for an expectation whose input changed since `baton build` last ran it."}
      - {name: observed, data_type: double, description: The figure.}
      - {name: at_most, data_type: double, description: A figure above this is a finding.}
      - {name: unit, data_type: string, description: "`share` of the rows checked, `days`, `divergence` from earlier loads, or `failures` (0 or 1) of an expectation about a whole column."}
      - {name: odd_rows, data_type: bigint, description: Rows that are odd.}
      - {name: checked_rows, data_type: bigint, description: Rows that were looked at.}
      - {name: weakens, data_type: string, description: "The figures that a finding weakens, separated by `|`."}
      - {name: finding, data_type: string, description: What is wrong if the status is `finding`.}
      - {name: cure, data_type: string, description: What to do about it.}
      - {name: is_suppressed, data_type: boolean, description: "{{ doc('is_suppressed') }}"}
