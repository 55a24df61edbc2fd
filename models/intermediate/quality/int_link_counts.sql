-- One row per kind of input and way in which its rows found their stay, or did not.
with links as (
    select
        'episodes' as kind,
        linked.linked_by
    from {{ ref('baton', 'core_episodes') }} as episodes
    left join {{ ref('baton', 'core_episode_stays') }} as linked
        on episodes.episode_id = linked.episode_id
    where episodes.setting = 'production'
    union all
    select
        'work' as kind,
        linked_by
    from {{ ref('baton', 'core_work') }}
    where is_audited is distinct from true
    union all
    select
        'enrollments' as kind,
        case when stay_encounters.stay_id is not null then 'encounter' end as linked_by
    from {{ ref('baton', 'stg_enrollments') }} as enrollments
    left join {{ ref('baton', 'core_stay_encounters') }} as stay_encounters
        on enrollments.encounter_id = stay_encounters.encounter_id
)

select
    kind,
    coalesce(linked_by, 'unlinked') as linked_by,
    count(*) as records
from links
group by kind, linked_by
