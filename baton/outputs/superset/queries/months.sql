-- Sums by release and month, for the rates that the three questions show.
select
    {{ say.subject('headline') }} as release,
    headline.position,
    headline.title,
    month_start as period_start,
    numerator,
    denominator,
    months.in_doubt,
    measured,
    eligible
from {{ schema }}.kpi_monthly as months
inner join {{ schema }}.kpi_headline as headline
    on months.kpi = headline.figure
    and months.release = headline.release
    and months.setting = headline.setting
where section in ('handoffs', 'escalation')
