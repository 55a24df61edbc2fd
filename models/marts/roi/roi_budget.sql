-- One row per scenario, arm and fiscal quarter: the forecast's lines, each with its range.
{{ baton.roi_budget(['fiscal_year', 'fiscal_quarter', 'quarter_start']) }}
