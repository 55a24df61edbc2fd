-- One row per arm and outcome that could be estimated, by the one method that its design allows.
{{ config(materialized='view') }}
with arms as (
    select * from {{ ref('baton', 'int_arm_designs') }}
),

staggered as (
    select * from {{ ref('baton', 'int_staggered_effects') }}
)

select
    banded.arm,
    banded.outcome,
    banded.saved,
    banded.variance,
    case when arms.is_clustered then banded.degrees end as degrees,
    case when arms.is_clustered then banded.clusters end as units,
    banded.shortfall,
    banded.usual_variance,
    banded.compared_discharges,
    false as is_unparallel
from {{ ref('baton', 'int_banded_effects') }} as banded
inner join arms on banded.arm = arms.arm
where arms.evidence not in ('staggered', 'interrupted')
union all
select
    effects.arm,
    effects.outcome,
    effects.saved,
    effects.variance,
    effects.degrees,
    effects.units,
    0e0 as shortfall,
    null as usual_variance,
    null as compared_discharges,
    coalesce(
        abs(slopes.saved) > {{ baton.t('slopes.degrees') }} * sqrt(slopes.variance) + 1e-9, false
    ) as is_unparallel
from staggered as effects
inner join arms on effects.arm = arms.arm
left join staggered as slopes
    on effects.arm = slopes.arm and effects.outcome = slopes.outcome and slopes.measure = 'slope'
where arms.evidence = 'staggered' and effects.measure = 'effect'
union all
select
    arm,
    outcome,
    saved,
    variance,
    degrees,
    null as units,
    0e0 as shortfall,
    null as usual_variance,
    null as compared_discharges,
    false as is_unparallel
from {{ ref('baton', 'int_interrupted_effects') }}
