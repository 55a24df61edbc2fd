-- One row per release, period and facility, for the release's arm and for usual care.
select
    subject as release,
    row_number() over (
        order by dimension, slice, period_start desc, totals.arm = 'usual_care'
    ) as position,
    period,
    period_start,
    extract(year from period_start) || ' Q' || extract(quarter from period_start) as quarter,
    case when dimension = 'all' then 'All facilities' else slice end as facility,
    replace(totals.arm, 'usual_care', 'usual care') as arm,
    {% for name, value, decimals in [
        ('discharges', 'index_discharges', 0),
        ('readmissions', 'readmissions_per_1000', 1),
        ('minutes', 'minutes_per_discharge', 1),
    ] %}
        case
            when is_suppressed then 'hidden' else coalesce({{ say.number(value, decimals) }}, 'unknown')
        end as {{ name }}{{ ',' if not loop.last }}
    {% endfor %}
from {{ schema }}.kpi_outcomes_totals as totals
inner join {{ say.subjects() }} on totals.arm in (subjects.arm, 'usual_care')
where dimension in ('all', 'facility')
