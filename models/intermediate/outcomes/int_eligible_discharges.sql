-- One row per discharge that meets every criterion of at least one row of the setting `cohort`.
with discharges as (
    select * from {{ ref('baton', 'core_stays') }}
    where discharged_at is not null
),

cohort as (
    select * from {{ ref('baton', 'stg_cohort') }}
),

stay_encounters as (
    select * from {{ ref('baton', 'core_stay_encounters') }}
),

diagnoses as (
    select * from {{ ref('baton', 'stg_diagnoses') }}
),

required as (
    select
        cohort,
        count(distinct criterion) as criteria
    from cohort
    group by cohort
),

met as (
    select
        discharges.stay_id,
        cohort.cohort,
        cohort.criterion
    from discharges
    inner join cohort
        on discharges.discharged_on between coalesce(cohort.discharged_from, date '0001-01-01')
            and coalesce(cohort.discharged_to, date '9999-12-31')
    where cohort.accepted = case cohort.criterion
            when 'any' then 'any'
            when 'facilities' then {{ baton.spelling('discharges.facility') }}
            when 'payers' then {{ baton.spelling('discharges.payer') }}
            when 'dispositions' then discharges.disposition
        end
    union distinct
    select
        stay_encounters.stay_id,
        cohort.cohort,
        cohort.criterion
    from stay_encounters
    inner join diagnoses on stay_encounters.encounter_id = diagnoses.encounter_id
    inner join cohort on diagnoses.code like cohort.accepted || '%'
    where cohort.criterion = 'diagnoses'
),

eligible as (
    select met.stay_id
    from met
    inner join required on met.cohort = required.cohort
    group by met.stay_id, met.cohort, required.criteria
    having count(*) = required.criteria
)

select distinct stay_id from eligible
