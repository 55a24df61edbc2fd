-- One row per kind of input and way in which its rows found their stay, or did not.
with counted as (
    select
        *,
        case when kind = 'enrollments' then records end as stays
    from {{ ref('baton', 'int_link_counts') }}
),

-- Where nearly all are enrolled, the enrollments would stand in for a total that the funnel hides.
marked as (
    {{ baton.mark_small_cells(
        'counted', ['stays'], ['linked_by'], ['kind'],
        also="kind = 'enrollments' and " ~ baton.funnel_hides_counts()
    ) }}
)

select
    kind,
    linked_by,
    records,
    {{ baton.divide('records', 'sum(records) over (partition by kind)') }} as share,
    is_suppressed
from marked
