-- One row per quarter, or the whole time, and arm and slice of one dimension.
with periods as (
    select
        'whole' as period,
        *
    from {{ ref('baton', 'int_outcome_wholes') }}
    union all
    select
        'quarter' as period,
        *
    from {{ ref('baton', 'int_outcome_quarters') }}
)

select
    period,
    period_start,
    {{ baton.outcome_columns() }}
from periods
-- A missing row reads as zero, so a hidden one stays even if it is empty.
where index_discharges > 0 or is_suppressed
