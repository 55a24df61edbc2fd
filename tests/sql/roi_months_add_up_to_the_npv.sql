-- The summary discounts the months before it prices them, and the forecast after.
with months as (
    select
        scenario,
        arm,
        sum(discounted_net) as npv,
        sum(abs(labour_value) + abs(readmission_value) + cost) as turnover
    from {{ ref('baton', 'roi_forecast') }}
    group by scenario, arm
)

select
    summary.scenario,
    summary.arm
from {{ ref('baton', 'roi_summary') }} as summary
left join months on summary.scenario = months.scenario and summary.arm = months.arm
where (summary.npv is null) != (months.npv is null)
    or abs(summary.npv - months.npv) > 1e-9 * months.turnover
