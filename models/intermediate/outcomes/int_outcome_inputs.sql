-- Exactly one row: which of the inputs behind the outcomes the warehouse has.
select
    (select count(*) > 0 from {{ ref('baton', 'stg_encounters') }}) as has_encounters,
    (select count(*) > 0 from {{ ref('baton', 'stg_enrollments') }}) as has_enrollments,
    (select count(*) > 0 from {{ ref('baton', 'stg_rollouts') }}) as has_rollouts,
    (select count(*) > 0 from {{ ref('baton', 'stg_cohort') }}) as has_cohort,
    (select count(*) > 0 from {{ ref('baton', 'stg_work') }})
    or (select count(*) > 0 from {{ ref('baton', 'stg_audit_log') }}) as has_work
