-- One row per data-quality check, with its figure held to its limit.
with checks as (
    select * from {{ ref('baton', 'setting_quality_checks') }}
),

measured as (
    select * from {{ ref('baton', 'stg_expectation_results') }}
),

figures as (
    select
        check_name,
        unit,
        observed,
        odd_rows,
        checked_rows,
        is_due
    from measured
    union all
    select
        check_name,
        null as unit,
        observed,
        odd_rows,
        checked_rows,
        false as is_due
    from {{ ref('baton', 'int_input_profile') }}
    -- A user may put an expectation in the place of one of these.
    where check_name not in (select measured.check_name from measured)
),

profiled as (
    select
        checks.*,
        figures.unit as measured_unit,
        figures.observed,
        figures.odd_rows,
        figures.checked_rows,
        figures.is_due,
        case
            when checks.input in ('encounters', 'enrollments') or checks.expectation is not null
                then figures.odd_rows
        end as odd_patients
    from checks
    left join figures on checks.check_name = figures.check_name
),

-- The rows that were checked would stand in for a total that the funnel hides.
marked as (
    {{ baton.mark_small_cells(
        'profiled', ['odd_patients', 'checked_rows - odd_patients'],
        also='odd_patients is not null and ' ~ baton.funnel_hides_counts()
    ) }}
)

select
    check_name,
    input,
    case
        when is_due then 'unjudged'
        when observed is null then 'no_data'
        when observed > at_most then 'finding'
        else 'ok'
    end as status,
    observed,
    at_most,
    coalesce(measured_unit, unit) as unit,
    odd_rows,
    checked_rows,
    coalesce(weakens, '') as weakens,
    coalesce(finding, 'In ' || input || ', ' || column_name || ' fails ' || check_name || '.')
        as finding,
    coalesce(cure, 'Mend the rows, or change the check in quality_checks.') as cure,
    is_suppressed
from marked
