-- One row per arm and slice, over the whole time, and whether it must be hidden.
{% set counts = baton.outcome_counts() %}

with cells as (
    select
        arm,
        dimension,
        slice,
        {{ baton.add_up_outcomes() }}
    from {{ ref('baton', 'int_outcome_cells') }}
    group by arm, dimension, slice
),

arms as (
    select
        cells.*,
        effects.is_suppressed as is_effect_hidden
    from cells
    left join {{ ref('baton', 'core_arm_effects') }} as effects
        on cells.arm = effects.arm and effects.outcome = 'readmissions'
    where cells.dimension = 'all'
),

marked_arms as (
    {{ baton.mark_small_cells('arms', counts, also='is_effect_hidden') }}
),

-- The parts of a hidden sum are hidden too.
slices as (
    select
        cells.*,
        marked_arms.is_suppressed as is_sum_hidden
    from cells
    inner join marked_arms on cells.arm = marked_arms.arm
),

marked as (
    {{ baton.mark_small_cells('slices', counts, ['slice'], ['arm', 'dimension'], 'is_sum_hidden') }}
)

select
    cast(null as date) as period_start,
    arm,
    dimension,
    slice,
    {{ (counts + baton.outcome_sums() | list) | join(', ') }},
    is_suppressed
from marked
