-- One row per name that enrollments, a roll-out or production episodes use, with its arm.
with enrollments as (
    select arm from {{ ref('baton', 'stg_enrollments') }}
    union all
    select arm from {{ ref('baton', 'stg_rollouts') }}
),

episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
    where setting = 'production'
),

release_arms as (
    select * from {{ ref('baton', 'stg_release_arms') }}
),

names as (
    select
        arm as name,
        true as is_enrolled
    from enrollments
    union distinct
    select
        release as name,
        false as is_enrolled
    from episodes
),

grouped as (
    select
        names.name,
        names.is_enrolled,
        coalesce(release_arms.arm, names.name) as arm
    from names
    left join release_arms on {{ baton.spelling('names.name') }} = release_arms.spelling_key
),

-- "V2" in the enrollments and "v2" in the traces are one arm, spelled as the traces spell it.
respelled as (
    select
        name,
        is_enrolled,
        case
            when {{ baton.category('arm') }} in ('usual_care', 'unenrolled')
                then {{ baton.category('arm') }}
            else
                first_value(arm) over (
                    partition by {{ baton.category('arm') }} order by is_enrolled asc, arm desc
                )
        end as arm
    from grouped
)

select
    name,
    arm,
    bool_or(is_enrolled) as is_enrolled
from respelled
group by name, arm
