-- Every mart that splits the index discharges must arrive at the same total.
with totals as (
    select coalesce(sum(index_discharges), 0) as discharges
    from {{ ref('baton', 'kpi_readmissions') }}
    union all
    select count(*) as discharges
    from {{ ref('baton', 'fct_discharges') }}
    where is_index
    union all
    select sum(case when is_exclusion then -encounters else encounters end) as discharges
    from {{ ref('baton', 'kpi_funnel') }}
    where is_exclusion or name = 'encounters'
    union all
    select sum(index_discharges) as discharges
    from {{ ref('baton', 'kpi_outcomes_monthly') }}
    group by dimension
    union all
    select sum(index_discharges) as discharges
    from {{ ref('baton', 'kpi_outcomes_totals') }}
    group by period, dimension
)

select min(discharges) as fewest
from totals
having min(discharges) != max(discharges)
