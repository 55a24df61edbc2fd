-- One row per release, KPI and week.
select
    subject as release,
    kpi,
    week_start as period_start,
    numerator,
    denominator,
    ci_low,
    ci_high,
    upper_limit,
    leads_with_range
from {{ schema }}.kpi_trends as weeks
{{ say.join_release('weeks') }}
