-- One row per release and setting, in the order first seen, with the two that it is compared with.
with episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

releases as (
    select
        release,
        setting,
        row_number() over (partition by setting order by min(started_at), release) as place
    from episodes
    group by release, setting
)

select
    releases.*,
    lag(releases.release) over (
        partition by releases.setting order by releases.place
    ) as previous_release,
    coalesce(
        settings.baseline_release,
        first_value(releases.release) over (partition by releases.setting order by releases.place)
    ) as baseline_release
from releases
cross join settings
