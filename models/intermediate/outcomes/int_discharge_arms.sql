-- One row per discharge: its arm, from the enrollments or, if there are none at all, its episodes.
with discharges as (
    select * from {{ ref('baton', 'core_stays') }}
    where discharged_at is not null
),

enrollments as (
    select
        stay_encounters.stay_id,
        enrollments.*,
        row_number() over (
            partition by stay_encounters.stay_id order by stay_encounters.place
        ) as place
    from {{ ref('baton', 'stg_enrollments') }} as enrollments
    inner join {{ ref('baton', 'core_stay_encounters') }} as stay_encounters
        on enrollments.encounter_id = stay_encounters.encounter_id
),

episodes as (
    select
        stay_id,
        release,
        row_number() over (partition by stay_id order by started_at, episode_id) as place
    from {{ ref('baton', 'core_episode_stays') }}
    where setting = 'production'
),

names as (
    select * from {{ ref('baton', 'int_arm_names') }}
),

eligible as (
    select * from {{ ref('baton', 'int_eligible_discharges') }}
),

inputs as (
    select * from {{ ref('baton', 'int_outcome_inputs') }}
)

select
    discharges.stay_id,
    case
        when inputs.has_enrollments then coalesce(enrolled.arm, 'unenrolled')
        when inputs.has_cohort and eligible.stay_id is null then 'unenrolled'
        else coalesce(served.arm, 'usual_care')
    end as arm,
    enrollments.assignment,
    enrollments.risk_band
from discharges
cross join inputs
left join enrollments
    on discharges.stay_id = enrollments.stay_id and enrollments.place = 1
left join names as enrolled on enrollments.arm = enrolled.name
left join episodes on discharges.stay_id = episodes.stay_id and episodes.place = 1
left join names as served on episodes.release = served.name
left join eligible on discharges.stay_id = eligible.stay_id
