-- One row per discharge: its arm, from its enrollment, else its unit's roll-out. Only if there are
-- none of either do its episodes decide.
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
),

units as (
    select
        rollouts.unit_key,
        names.arm,
        case when names.arm != 'usual_care' then rollouts.started_on end as started_on
    from {{ ref('baton', 'stg_rollouts') }} as rollouts
    inner join names on rollouts.arm = names.name
    where names.arm != 'unenrolled'
),

placed as (
    select
        discharges.stay_id,
        inputs.has_cohort and eligible.stay_id is null as is_outside_cohort,
        units.unit_key,
        units.arm as unit_arm,
        units.started_on,
        case
            when discharges.discharged_on >= units.started_on then units.arm
            when units.unit_key is not null then 'usual_care'
        end as scheduled_arm
    from discharges
    cross join inputs
    left join eligible on discharges.stay_id = eligible.stay_id
    left join units
        on {{ baton.spelling('coalesce(discharges.unit, discharges.facility)') }} = units.unit_key
            and (not inputs.has_cohort or eligible.stay_id is not null)
)

select
    placed.stay_id,
    case
        when inputs.has_enrollments or inputs.has_rollouts
            then coalesce(enrolled.arm, placed.scheduled_arm, 'unenrolled')
        when placed.is_outside_cohort then 'unenrolled'
        else coalesce(served.arm, 'usual_care')
    end as arm,
    enrollments.assignment,
    enrollments.risk_band,
    enrollments.cluster,
    placed.unit_key as rollout_unit,
    placed.unit_arm as rollout_arm,
    placed.started_on as rollout_started_on,
    coalesce(coalesce(enrolled.arm, placed.scheduled_arm) = placed.scheduled_arm, false)
        as follows_rollout
from placed
cross join inputs
left join enrollments on placed.stay_id = enrollments.stay_id and enrollments.place = 1
left join names as enrolled on enrollments.arm = enrolled.name
left join episodes on placed.stay_id = episodes.stay_id and episodes.place = 1
left join names as served on episodes.release = served.name
