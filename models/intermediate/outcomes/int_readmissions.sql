-- One row per discharge: whether it is an index discharge, and whether the patient came back.
with discharges as (
    select * from {{ ref('baton', 'core_stays') }}
    where discharged_at is not null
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
        bool_or(encounter_class = 'emergency') as has_emergencies
    from dates
),

judged as (
    select
        discharges.*,
        reach.has_emergencies,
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
            when window_ends_on > outcomes_through then 'censored'
        end as exclusion
    from judged
),

revisited as (
    select distinct judged.stay_id
    from judged
    inner join encounters
        on judged.patient_id = encounters.patient_id
            and judged.discharged_at < encounters.admitted_at
            and judged.window_ends_on >= encounters.admitted_on
    where encounters.encounter_class = 'emergency'
)

select
    excluded.stay_id,
    excluded.outcomes_through,
    excluded.exclusion,
    excluded.exclusion is null as is_index,
    -- The next stay begins at least a day later, or it would have merged into this one.
    case
        when excluded.exclusion is null
            then
                coalesce(excluded.next_admitted_on <= excluded.window_ends_on, false)
                and not coalesce(excluded.next_planned, false)
    end as is_readmitted,
    case
        when excluded.exclusion is null and excluded.has_emergencies
            then revisited.stay_id is not null
    end as has_emergency_revisit
from excluded
left join revisited on excluded.stay_id = revisited.stay_id
