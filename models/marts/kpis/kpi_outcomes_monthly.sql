-- One row per month of discharge, arm and slice of one dimension, with sums that can be added up.
select
    period_start as month_start,
    {{ baton.outcome_columns() }}
from {{ ref('baton', 'int_outcome_months') }}
-- A missing row reads as zero, so a hidden one stays even if it is empty.
where index_discharges > 0 or is_suppressed
