-- One row per arm: its size, its dates, how far its design supports cause and effect, and so the
-- method that estimates every one of its effects.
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
    where names.is_enrolled or not (inputs.has_enrollments or inputs.has_rollouts)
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
        -- A roll-out adds discharges that no coin was tossed for.
        bool_and(assignments.is_randomised)
        and count(case when discharges.assignment is null then discharges.rollout_unit end) = 0
            as is_randomised,
        count(discharges.cluster) > 0 as has_clusters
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
),

graded as (
    select
        sizes.*,
        sizes.arm not in ('usual_care', 'unenrolled') as is_treated,
        sizes.has_clusters or usual.has_clusters as is_clustered,
        case when sizes.has_clusters or usual.has_clusters then 'assigned group' else 'patient' end
            as cluster_word,
        rollouts.arm is not null as is_rolled_out,
        usual.index_discharges as usual_care_discharges,
        case
            when sizes.arm in ('usual_care', 'unenrolled') then null
            when sizes.index_discharges = 0 or usual.index_discharges = 0 then null
            when rollouts.evidence is not null
                and rollouts.scheduled_discharges >= 0.9 * sizes.index_discharges
                then rollouts.evidence
            when 2 * coalesce(concurrent.discharges, 0) < sizes.index_discharges then 'before_after'
            when sizes.is_randomised and usual.is_randomised then 'randomised'
            else 'observational'
        end as evidence
    from sizes
    cross join usual
    left join concurrent on sizes.arm = concurrent.arm
    left join {{ ref('baton', 'int_rollout_designs') }} as rollouts on sizes.arm = rollouts.arm
)

select
    graded.arm,
    graded.is_treated,
    graded.index_discharges,
    graded.first_discharged_at,
    graded.last_discharged_at,
    graded.evidence,
    graded.is_clustered,
    graded.is_rolled_out,
    coalesce(inputs.has_enrollments or inputs.has_rollouts or inputs.has_cohort, false)
        as knows_who_was_eligible,
    case graded.evidence
        {% for evidence, text in baton.method_texts().items() %}
            when '{{ evidence }}'
                then replace('{{ text }}', '<cluster>', graded.cluster_word)
        {% endfor %}
    end as method,
    case
        when not inputs.has_encounters then 'needs encounters'
        when graded.index_discharges = 0
            then 'needs index discharges in this arm (see kpi_funnel and kpi_links)'
        when graded.arm = 'unenrolled' then 'unenrolled discharges join no comparison'
        when graded.arm = 'usual_care' then 'usual care is what the other arms are compared with'
        when graded.usual_care_discharges = 0 then 'needs index discharges in a usual_care arm'
    end as reason,
    case
        when not (inputs.has_enrollments or inputs.has_rollouts or inputs.has_cohort)
            then 'needs enrollments, rollouts, or the cohort setting to say who was eligible'
    end as eligibility_reason
from graded
cross join inputs
