-- One row per arm: its readmissions, and those avoided against usual care.
with effects as (
    select * from {{ ref('baton', 'core_arm_effects') }}
    where outcome = 'readmissions'
),

-- The gap between the two effects would give away a small count of returns to observation.
observed as (
    select counted.*
    from {{ ref('baton', 'core_arm_effects') }} as counted
    inner join {{ ref('baton', 'core_arm_effects') }} as added on counted.arm = added.arm
    where counted.outcome = 'readmissions_with_observation'
        and added.outcome = 'observation_returns'
        and not added.is_suppressed
),

warnings as (
    {{ baton.warnings_by_arm(['readmissions']) }}
)

select
    effects.arm,
    effects.index_discharges,
    cast(effects.total as bigint) as readmissions,
    1000 * effects.per_discharge as readmissions_per_1000,
    1000 * effects.saved as avoided_per_1000,
    1000 * effects.ci_low as ci_low,
    1000 * effects.ci_high as ci_high,
    effects.evidence,
    1000 * {{ baton.wilson_low('effects.per_discharge', 'effects.index_discharges') }}
        as readmissions_per_1000_low,
    1000 * {{ baton.wilson_high('effects.per_discharge', 'effects.index_discharges') }}
        as readmissions_per_1000_high,
    effects.is_proven,
    effects.proof,
    effects.method,
    1000 * effects.proof_low as proof_low,
    1000 * effects.proof_high as proof_high,
    1000 * observed.saved as avoided_with_observation_per_1000,
    1000 * observed.ci_low as avoided_with_observation_per_1000_low,
    1000 * observed.ci_high as avoided_with_observation_per_1000_high,
    warnings.warnings,
    effects.reason,
    effects.is_suppressed,
    {{ baton.saving_verdict('effects.ci_low', 'effects.ci_high') }} as verdict
from effects
left join observed on effects.arm = observed.arm
left join warnings on effects.arm = warnings.arm
