-- One row per release and assumption set.
select
    subject as release,
    row_number() over (order by scenario != 'base', scenario) as position,
    scenario,
    coalesce(
        {{ say.money('npv') }}
        || coalesce(' (' || {{ say.money('npv_p10') }} || ' to ' || {{ say.money('npv_p90') }} || ')', ''),
        'unknown'
    ) as npv,
    coalesce({{ say.chance('probability_positive') }}, '') as chance,
    coalesce({{ say.money('npv_without_unproven') }}, '') as proven,
    concat_ws('; ', replace(evidence, '_', ' and '), warnings, reason) as note
from {{ schema }}.roi_summary as summary
{{ say.join_forecast('summary') }}
