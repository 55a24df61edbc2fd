-- One row per scenario, arm and fiscal year. Its ranges are its own: percentiles do not add up.
{{ baton.roi_budget(['fiscal_year']) }}
