-- One row per arm: its returns to the emergency department, and those avoided against usual care.
with effects as (
    select * from {{ ref('baton', 'core_arm_effects') }}
    where outcome = 'emergency_revisits'
),

warnings as (
    {{ baton.warnings_by_arm(['readmissions', 'emergency_revisits']) }}
)

select
    effects.arm,
    effects.index_discharges,
    cast(effects.total as bigint) as revisits,
    1000 * effects.per_discharge as revisits_per_1000,
    1000 * effects.saved as avoided_per_1000,
    1000 * effects.ci_low as ci_low,
    1000 * effects.ci_high as ci_high,
    effects.evidence,
    effects.is_proven,
    effects.proof,
    warnings.warnings,
    effects.reason,
    effects.is_suppressed
from effects
left join warnings on effects.arm = warnings.arm
