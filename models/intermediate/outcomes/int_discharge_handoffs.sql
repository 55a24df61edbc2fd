-- One row per index discharge with a production hand-off that is assessed or in doubt.
with discharges as (
    select * from {{ ref('baton', 'core_discharges') }}
    where is_index
),

links as (
    select * from {{ ref('baton', 'core_episode_stays') }}
    where setting = 'production'
),

handoffs as (
    select * from {{ ref('baton', 'core_handoff_verdicts') }}
    where status in ('lost', 'intact') or is_in_doubt
)

select
    discharges.stay_id,
    discharges.arm,
    count(case when handoffs.status != 'unassessed' then 1 end) as assessed,
    count(case when handoffs.status = 'unassessed' then 1 end) as in_doubt,
    count(case when handoffs.status = 'lost' then 1 end) as lost
from discharges
inner join links on discharges.stay_id = links.stay_id
inner join handoffs on links.episode_id = handoffs.episode_id
-- A hand-off made once the patient was back cannot have brought them back.
where discharges.next_admitted_at is null or handoffs.handed_off_at < discharges.next_admitted_at
group by discharges.stay_id, discharges.arm
