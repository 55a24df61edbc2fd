version: 2

models:
  - name: kpi_work
    description: >
      One row per arm, role and activity: where the time on the arm's measured index discharges
      went.
    config: {group: outcomes}
    columns:
      - {name: arm, data_type: string, description: "{{ doc('arm') }}"}
      - {name: role, data_type: string, description: "Who did the work, or `unknown`."}
      - {name: activity, data_type: string, description: "What the work was, or `unknown`."}
      - {name: is_rework, data_type: boolean, description: "True for `second_call` and `chart_recheck`."}
      - {name: is_estimated, data_type: boolean, description: True if any of these minutes are standard times.}
      - {name: discharges, data_type: bigint, description: "Discharges that had such work. Rows overlap, so do not add this up."}
      - {name: pieces, data_type: bigint, description: Rows of the work log.}
      - {name: minutes, data_type: double, description: Their length in all.}
      - {name: after_hours_minutes, data_type: double, description: The part outside working hours. Null if any piece has no start time.}
      - {name: labour_cost, data_type: double, description: The minutes at the role's rate. Null if the role has none.}
      - {name: minutes_per_discharge, data_type: double, description: "Over all the arm's measured discharges, so the rows add up to its mean in `kpi_minutes_saved`."}
      - {name: is_suppressed, data_type: boolean, description: "{{ doc('is_suppressed') }}"}
