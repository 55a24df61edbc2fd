version: 2

models:
  - name: kpi_warnings
    description: >
      One row per arm and warning about its outcomes. An arm with no row has none.
    config: {group: outcomes}
    columns:
      - {name: arm, data_type: string, description: "{{ doc('arm') }}"}
      - {name: warning, data_type: string, description: "A fixed name, such as `before_after` or `unlike_risk_mix`."}
      - {name: applies_to, data_type: string, description: "The figures that it weakens: `readmissions`, `emergency_revisits`, `work`, `cost` or `all`."}
      - {name: message, data_type: string, description: The warning in plain words.}
      - {name: gravity_rank, data_type: bigint, description: 1 for the arm's gravest warning.}
