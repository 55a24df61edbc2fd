-- One row per arm: its size, its dates, and how far its design supports cause and effect.
with discharges as (
    select * from {{ ref('baton', 'core_discharges') }}
),

inputs as (
    select * from {{ ref('baton', 'int_outcome_inputs') }}
),

-- An arm keeps its row before it has a discharge, so that the marts can say what it lacks.
arms as (
    select 'usual_care' as arm
    union distinct
    select arm from discharges
    union distinct
    select names.arm
    from {{ ref('baton', 'int_arm_names') }} as names
    cross join inputs
    where names.is_enrolled or not inputs.has_enrollments
),

-- Every enrollment counts, also one whose stay has not ended.
assignments as (
    select
        names.arm,
        bool_and(enrollments.assignment = 'randomised') as is_randomised
    from {{ ref('baton', 'stg_enrollments') }} as enrollments
    inner join {{ ref('baton', 'int_arm_names') }} as names on enrollments.arm = names.name
    group by names.arm
),

sizes as (
    select
        arms.arm,
        count(case when discharges.is_index then 1 end) as index_discharges,
        min(case when discharges.is_index then discharges.discharged_at end) as first_discharged_at,
        max(case when discharges.is_index then discharges.discharged_at end) as last_discharged_at,
        bool_and(assignments.is_randomised) as is_randomised
    from arms
    left join discharges on arms.arm = discharges.arm
    left join assignments on arms.arm = assignments.arm
    group by arms.arm
),

usual as (
    select * from sizes
    where arm = 'usual_care'
),

concurrent as (
    select
        discharges.arm,
        count(*) as discharges
    from discharges
    inner join usual
        on discharges.discharged_at between usual.first_discharged_at and usual.last_discharged_at
    where discharges.is_index
    group by discharges.arm
)

select
    sizes.arm,
    sizes.arm not in ('usual_care', 'unenrolled') as is_treated,
    sizes.index_discharges,
    sizes.first_discharged_at,
    sizes.last_discharged_at,
    case
        when sizes.arm in ('usual_care', 'unenrolled') then null
        when sizes.index_discharges = 0 or usual.index_discharges = 0 then null
        when 2 * coalesce(concurrent.discharges, 0) < sizes.index_discharges then 'before_after'
        when sizes.is_randomised and usual.is_randomised then 'randomised'
        else 'observational'
    end as evidence,
    case
        when not inputs.has_encounters then 'needs encounters'
        when sizes.index_discharges = 0
            then 'needs index discharges in this arm (see kpi_funnel and kpi_links)'
        when sizes.arm = 'unenrolled' then 'unenrolled discharges join no comparison'
        when sizes.arm = 'usual_care' then 'usual care is what the other arms are compared with'
        when usual.index_discharges = 0 then 'needs index discharges in a usual_care arm'
    end as reason
from sizes
cross join usual
cross join inputs
left join concurrent on sizes.arm = concurrent.arm
