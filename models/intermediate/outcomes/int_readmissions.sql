-- One row per discharge: whether it is an index discharge, and whether the patient came back.
with discharges as (
    select
        stays.*,
        planned.planned_rule,
        planned.is_excluded,
        planned.next_is_coded,
        planned.next_planned_by
    from {{ ref('baton', 'core_stays') }} as stays
    left join {{ ref('baton', 'int_planned_stays') }} as planned on stays.stay_id = planned.stay_id
    where stays.discharged_at is not null
),

encounters as (
    select * from {{ ref('baton', 'stg_encounters') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

dates as (
    select
        admitted_on as seen_on,
        loaded_at,
        encounter_class
    from encounters
    union all
    select
        discharged_on as seen_on,
        loaded_at,
        encounter_class
    from encounters
),

-- One booked visit or mistyped year must not pass for months of follow-up. Research data is
-- shifted into the future as a whole, and then every date counts.
reach as (
    select
        coalesce(
            max(case when seen_on <= cast(loaded_at as date) then seen_on end), max(seen_on)
        ) as last_seen_on,
        bool_or(encounter_class = 'emergency') as has_emergencies,
        bool_or(encounter_class = 'observation') as has_observation
    from dates
),

judged as (
    select
        discharges.*,
        reach.has_emergencies,
        reach.has_observation,
        coalesce(settings.outcomes_through, reach.last_seen_on) as outcomes_through,
        {{ baton.add_days('discharges.discharged_on', 'settings.readmission_window_days') }}
            as window_ends_on
    from discharges
    cross join settings
    cross join reach
),

excluded as (
    select
        *,
        case
            when disposition in ('died', 'ama', 'transfer') then disposition
            when is_excluded then 'excluded_diagnosis'
            when window_ends_on > outcomes_through then 'censored'
        end as exclusion,
        -- The next stay begins at least a day later, or it would have merged into this one.
        coalesce(next_admitted_on <= window_ends_on, false) as has_returned
    from judged
),

revisited as (
    select
        judged.stay_id,
        bool_or(encounters.encounter_class = 'emergency') as to_emergency,
        -- As with readmissions, what follows the first stay back is not looked at.
        bool_or(
            encounters.encounter_class = 'observation'
            and not coalesce(encounters.planned, false)
            and coalesce(encounters.admitted_at <= judged.next_admitted_at, true)
        ) as to_observation
    from judged
    inner join encounters
        on judged.patient_id = encounters.patient_id
            and judged.discharged_at < encounters.admitted_at
            and judged.window_ends_on >= encounters.admitted_on
    where encounters.encounter_class in ('emergency', 'observation')
    group by judged.stay_id
)

select
    excluded.stay_id,
    excluded.outcomes_through,
    excluded.exclusion,
    excluded.exclusion is null as is_index,
    case
        when excluded.exclusion is null
            then excluded.has_returned and excluded.next_planned_by is null
    end as is_readmitted,
    case
        when excluded.exclusion is null and excluded.has_emergencies
            then coalesce(revisited.to_emergency, false)
    end as has_emergency_revisit,
    case
        when excluded.exclusion is null and excluded.has_observation
            then
                coalesce(revisited.to_observation, false)
                and not (excluded.has_returned and excluded.next_planned_by is null)
    end as has_observation_return,
    case
        when excluded.has_returned and not excluded.next_is_coded then 'flag'
        else excluded.planned_rule
    end as planned_rule,
    case when excluded.has_returned then excluded.next_planned_by end as return_planned_by
from excluded
left join revisited on excluded.stay_id = revisited.stay_id
