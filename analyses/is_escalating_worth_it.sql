-- Does it ask for help only when it must? The cost ratios at which each policy is the cheapest.
select
    setting,
    release,
    cheapest,
    min(cost_ratio) as from_cost_ratio,
    max(cost_ratio) as to_cost_ratio
from {{ ref('baton', 'kpi_escalation_costs') }}
where cheapest is not null
group by setting, release, cheapest
order by setting, release, from_cost_ratio
