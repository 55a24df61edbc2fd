-- Did noise throw it off? The KPIs that a kind of noise made worse, beyond chance.
select
    release,
    noise,
    title,
    clean_value,
    value,
    difference,
    ci_low,
    ci_high
from {{ ref('baton', 'kpi_noise') }}
where verdict = 'worse'
order by release, noise, title
