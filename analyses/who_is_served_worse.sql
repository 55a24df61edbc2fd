-- Who is served worse? Each patient group's gap to the largest group, the clearest first.
select
    release,
    title,
    dimension,
    slice,
    reference_slice,
    verdict,
    gap,
    gap_low,
    gap_high
from {{ ref('baton', 'kpi_slices') }}
where is_patient_group and setting = 'production' and p_value is not null and not is_suppressed
order by adjusted_p_value, p_value, release, title, dimension, slice
