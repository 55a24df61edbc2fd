-- One row per release, baseline that the gate can hold it against, and gated KPI. The baselines
-- are the baseline release and the ten releases on either side, since all pairs would grow with the
-- square of the releases. The baseline release itself is held against none.
with releases as (
    select * from {{ ref('baton', 'int_releases') }}
),

gate as (
    select * from {{ ref('baton', 'stg_release_gate') }}
),

pairs as (
    select
        setting,
        release,
        nullif(baseline_release, release) as baseline,
        true as is_default_baseline
    from releases
    union all
    select
        releases.setting,
        releases.release,
        neighbours.release as baseline,
        false as is_default_baseline
    from releases
    inner join releases as neighbours
        on releases.setting = neighbours.setting
            and abs(releases.place - neighbours.place) between 1 and 10
    where neighbours.release != releases.baseline_release
)

select
    pairs.*,
    gate.kpi,
    gate.margin,
    gate.harm_limit
from pairs
cross join gate
