version: 2

seeds:
  - name: default_release_gate
    description: The KPIs that `baton check` looks at.
    config:
      column_types: {kpi: string, margin: double, harm_limit: double}
      meta: {key: [kpi], keeps_defaults: true}
    columns:
      - {name: kpi, description: A KPI of the catalog., config: {meta: {required: true}}}
      - name: margin
        description: The regression that must be ruled out, in the KPI's unit. Five points of a share are 0.05.
        config: {meta: {required: true, min: 0}}
      - name: harm_limit
        description: Makes a share a harm, which is checked only where it was measured. A simulation fails if the share of its cases that went wrong is above this, whatever the baseline did.
        config: {meta: {min: 0, max: 1}}
