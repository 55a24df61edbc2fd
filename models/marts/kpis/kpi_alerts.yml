version: 2

models:
  - name: kpi_alerts
    description: "One row per thing in production that someone should act on, whether it is open or has ended. It monitors a workflow, and is no clinical alarm."
    config: {group: kpis}
    data_tests:
      - baton.unique_key: {arguments: {columns: [alert_key]}}
    columns:
      - {name: alert_key, data_type: string, description: Stays the same from build to build while the problem lasts.}
      - {name: kind, data_type: string, description: "`kpi_limit`, `route_limit`, `kpi_target`, `route_target`, `missed_pickup`, `silent_feed`, `refused_file`, `failed_build` or `failed_publish`."}
      - {name: severity, data_type: string, description: "`high` for baton loss, invented facts, safety, pick-ups, missed escalations, silent traces and a failed build. Else `medium`."}
      - {name: began_at, data_type: timestamp, description: "When it began, in UTC: the week of a KPI or a route, and the hour of an escalation."}
      - {name: ended_at, data_type: timestamp, description: "When it was cured, or lapsed. An escalation lapses after 14 days of later traces, and so does a release or route that has stopped."}
      - {name: summary, data_type: string, description: "What is wrong, in a sentence with no patient text, id or small count."}
      - {name: command, data_type: string, description: The command that shows the rows or the cause.}
      - {name: kpi, data_type: string, description: "The KPI, for a limit or a target."}
      - {name: release, data_type: string, description: "The release. Null for a feed, a file, a build or publishing."}
      - {name: sender, data_type: string, description: "Who handed off, for a route or an escalation."}
      - {name: receiver, data_type: string, description: "Who was to receive it."}
      - {name: handoff_type, data_type: string, description: The route's type of hand-off.}
      - {name: is_open, data_type: boolean, description: True until it has ended.}
