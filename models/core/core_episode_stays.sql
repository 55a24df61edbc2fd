-- One row per episode that belongs to a stay: by its encounter, else by its patient and start.
with episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

stay_encounters as (
    select * from {{ ref('baton', 'core_stay_encounters') }}
)

select
    episodes.episode_id,
    coalesce(stay_encounters.stay_id, latest.stay_id) as stay_id,
    case when stay_encounters.stay_id is null then 'patient' else 'encounter' end as linked_by,
    episodes.setting,
    episodes.release,
    episodes.started_at,
    episodes.cost
from episodes
left join stay_encounters on episodes.encounter_id = stay_encounters.encounter_id
{{ baton.join_latest_discharge('episodes.patient_id', 'episodes.started_at', 'latest') }}
where coalesce(stay_encounters.stay_id, latest.stay_id) is not null
