# Each chart reads those rows of its file in queries/ that meet `where`. A section's `filters` reach
# all of its charts, and its heading names those that do not. A chart is one of:
#   card:  the query's one column of HTML, in which users' text has been escaped
#   table: columns by their headings, sorted by `position`; `sums` adds up rows that are alike
#   lines: series by their labels, along the column `x`
# A width is in twelfths of the page, and a height in steps of 8 pixels.

- filters: []
  rows:
    - [{title: Data, query: build, card: true, width: 12, height: 9}]

- title: The three questions, and what the answers are worth
  note: Brackets hold a 95% interval, or for the forecast the range of 80% of its simulated results.
  filters: [release]
  rows:
    - [{title: Overall, query: light, card: true, width: 12, height: 12}]
    - [{title: The three questions, query: questions, card: true, width: 12, height: 44}]
    - [{title: What it is worth, query: worth, card: true, width: 12, height: 26}]

- title: Open alerts
  note: This is monitoring of a workflow, not a clinical alarm. `baton show` gives the command that shows the rows behind each.
  filters: []
  rows:
    - - title: The most pressing, up to 20
        query: alerts
        where: position <= 20
        width: 12
        height: 38
        table: {rank: Alert, severity: Severity, began: Began (UTC), summary: What happened}

- title: Routes and facts lost
  note: The worst come first, by the least loss that their 95% interval allows. These rates are not corrected by labels.
  filters: [release]
  rows:
    - - title: The ten worst routes
        query: routes
        where: position <= 10
        width: 6
        height: 54
        table: {rank: Rank, route: Route, lost: Lost context, counted: Hand-offs, verdict: Note}
      - title: The ten worst losses of facts
        query: facts
        where: position <= 10
        width: 6
        height: 54
        table: {item: Kind, route: Route, lost: Lost, counted: Facts}

- title: Trends
  note: A week or a month counts if its first day is within the dates. A week with much in doubt shows only its interval. These rates are not corrected by labels.
  filters: [release, dates]
  rows:
    - - title: Hand-offs that lost context, by week
        query: weeks
        where: kpi = 'baton_loss_rate'
        width: 6
        height: 42
        x: period_start
        format: .1%
        lines: &weekly
          Rate: case when not bool_or(leads_with_range) then sum(numerator) / nullif(sum(denominator), 0) end
          # Intervals and limits cannot be added up.
          Interval, low: case when count(*) = 1 then max(ci_low) end
          Interval, high: case when count(*) = 1 then max(ci_high) end
          Control limit: case when count(*) = 1 then max(upper_limit) end
      - title: Escalations missed, by week
        query: weeks
        where: kpi = 'missed_escalation_rate'
        width: 6
        height: 42
        x: period_start
        format: .1%
        lines: *weekly
    - - title: Rates over the chosen months, with no interval
        query: months
        width: 12
        height: 30
        table: {title: KPI}
        sums:
          Rate: [".1%", "sum(numerator) / nullif(sum(denominator), 0)"]
          Events: [",d", "sum(numerator)"]
          Out of: [",d", "sum(denominator)"]
          More in doubt: [",d", "coalesce(sum(in_doubt), 0)"]
          Measured: [".0%", "1.0 * sum(measured) / nullif(sum(eligible), 0)"]
          Months: [",d", "count(distinct period_start)"]

- title: Facilities and outcomes
  note: Outcomes here are plain rates, with no interval and no adjustment for risk. The effects are at the top. A hidden figure would reveal a small count of patients.
  filters: [release, facility]
  rows:
    - - title: The workflow at each facility
        query: facilities
        width: 6
        height: 46
        table: {facility: Facility, title: KPI, shown: Rate (95% interval), counted: Counted}
      - title: Outcomes over the whole period
        query: outcomes
        where: period = 'whole'
        width: 6
        height: 46
        table:
          facility: Facility
          arm: Arm
          discharges: Discharges
          readmissions: Readmissions per 1,000
          minutes: Minutes per discharge

- title: Outcomes over time
  note: These too are plain rates. A quarter counts if its first day is within the dates.
  filters: [release, facility, dates]
  rows:
    - - title: Outcomes by quarter of discharge
        query: outcomes
        where: period = 'quarter'
        width: 12
        height: 40
        table:
          facility: Facility
          quarter: Quarter
          arm: Arm
          discharges: Discharges
          readmissions: Readmissions per 1,000
          minutes: Minutes per discharge

- title: The forecast
  note: The lines are single estimates. Read them with the ranges below them, which hold 80% of the simulated results.
  filters: [release]
  rows:
    - - title: Net value so far, by month, undiscounted
        query: forecast
        width: 12
        height: 42
        x: month
        split: scenario
        format: ",.3~s"
        lines:
          Net value: sum(cumulative_net)
    - - title: Net present value under each assumption set
        query: assumption_sets
        width: 12
        height: 30
        table: {scenario: Assumption set, npv: Net value (80% range), chance: Likely to pay, proven: Without unproven effects, note: Evidence}
