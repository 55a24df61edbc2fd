-- One row per data-quality check. `baton build` has Great Expectations judge the `unjudged` ones.
with checks as (
    select * from {{ ref('baton', 'setting_quality_checks') }}
),

input_profile as (
    select * from {{ ref('baton', 'int_input_profile') }}
),

verdicts as (
    select * from {{ ref('baton', 'stg_quality_verdicts') }}
),

profiled as (
    select
        checks.*,
        input_profile.observed,
        input_profile.odd_rows,
        input_profile.checked_rows,
        case when checks.input in ('encounters', 'enrollments') then input_profile.odd_rows end
            as odd_patients
    from checks
    left join input_profile on checks.check_name = input_profile.check_name
),

-- The rows that were checked would stand in for a total that the funnel hides.
marked as (
    {{ baton.mark_small_cells(
        'profiled', ['odd_patients', 'checked_rows - odd_patients'],
        also='odd_patients is not null and ' ~ baton.funnel_hides_counts()
    ) }}
)

select
    marked.check_name,
    marked.input,
    case
        when marked.observed is null then 'no_data'
        when verdicts.passed then 'ok'
        when not verdicts.passed then 'finding'
        else 'unjudged'
    end as status,
    marked.observed,
    marked.at_most,
    marked.unit,
    marked.odd_rows,
    marked.checked_rows,
    marked.weakens,
    marked.finding,
    marked.cure,
    marked.is_suppressed
from marked
-- A verdict stands for as long as its figure and its limit do.
left join verdicts
    on marked.check_name = verdicts.check_name
        and marked.observed = verdicts.observed
        and marked.at_most = verdicts.at_most
