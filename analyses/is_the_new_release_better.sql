-- Is the new release better? Each release against the one before it, with what got worse on top.
select
    setting,
    release,
    baseline,
    title,
    verdict,
    difference,
    ci_low,
    ci_high
from {{ ref('baton', 'kpi_comparisons') }}
where is_previous and difference is not null
order by setting, release, verdict != 'worse', verdict = 'unclear', title
