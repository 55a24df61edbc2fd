-- One row per index discharge with an assessed production hand-off: how many, and how many lost.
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
    where status in ('lost', 'intact')
)

select
    discharges.stay_id,
    discharges.arm,
    count(*) as assessed,
    count(case when handoffs.status = 'lost' then 1 end) as lost
from discharges
inner join links on discharges.stay_id = links.stay_id
inner join handoffs on links.episode_id = handoffs.episode_id
-- A hand-off made once the patient was back cannot have brought them back.
where discharges.next_admitted_at is null or handoffs.handed_off_at < discharges.next_admitted_at
group by discharges.stay_id, discharges.arm
