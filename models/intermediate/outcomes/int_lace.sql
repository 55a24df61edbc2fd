-- One row per discharge: its LACE score (van Walraven et al., CMAJ 2010;182:551) and band.
with discharges as (
    select * from {{ ref('baton', 'core_stays') }}
    where discharged_at is not null
),

stay_encounters as (
    select * from {{ ref('baton', 'core_stay_encounters') }}
),

diagnoses as (
    select * from {{ ref('baton', 'stg_diagnoses') }}
),

charlson_codes as (
    select * from {{ ref('baton', 'stg_charlson_codes') }}
),

emergencies as (
    select * from {{ ref('baton', 'stg_encounters') }}
    where encounter_class = 'emergency'
),

families as (
    select
        stay_encounters.stay_id,
        max(coalesce(charlson_codes.points, 0)) as points
    from stay_encounters
    inner join diagnoses on stay_encounters.encounter_id = diagnoses.encounter_id
    left join charlson_codes
        on diagnoses.icd_version = charlson_codes.icd_version
            -- The equality keeps this a hash join.
            and substr(diagnoses.code, 1, 3) = substr(charlson_codes.prefix, 1, 3)
            and diagnoses.code like charlson_codes.prefix || '%'
    group by stay_encounters.stay_id, charlson_codes.family
),

comorbidity as (
    select
        stay_id,
        cast(sum(points) as bigint) as charlson_index
    from families
    group by stay_id
),

visits as (
    select
        discharges.stay_id,
        count(*) as emergency_visits
    from discharges
    inner join emergencies
        on discharges.patient_id = emergencies.patient_id
            and emergencies.admitted_on >= {{ baton.add_months('discharges.admitted_on', -6) }}
            -- A visit that lasted into the day of admission is the one that led to it.
            and coalesce(emergencies.discharged_on, emergencies.admitted_on)
            < discharges.admitted_on
    group by discharges.stay_id
),

items as (
    select
        discharges.stay_id,
        discharges.planned,
        comorbidity.charlson_index,
        coalesce(visits.emergency_visits, 0) as emergency_visits,
        {{ baton.days_between('discharges.admitted_on', 'discharges.discharged_on') }}
            as length_of_stay_days
    from discharges
    left join comorbidity on discharges.stay_id = comorbidity.stay_id
    left join visits on discharges.stay_id = visits.stay_id
),

scored as (
    select
        *,
        case
            when length_of_stay_days >= 14 then 7
            when length_of_stay_days >= 7 then 5
            else least(greatest(length_of_stay_days, 0), 4)
        end
        + case when planned then 0 else 3 end
        + case when charlson_index >= 4 then 5 else coalesce(charlson_index, 0) end
        + least(emergency_visits, 4) as lace_score
    from items
)

select
    stay_id,
    length_of_stay_days,
    charlson_index,
    lace_score,
    case
        when lace_score >= 10 then 'high'
        when lace_score >= 5 then 'medium'
        else 'low'
    end as lace_band
from scored
