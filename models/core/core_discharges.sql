-- One row per discharge, with its arm, its risk band and whether the patient came back.
with stays as (
    select * from {{ ref('baton', 'core_stays') }}
),

readmissions as (
    select * from {{ ref('baton', 'int_readmissions') }}
),

arms as (
    select * from {{ ref('baton', 'int_discharge_arms') }}
),

lace as (
    select * from {{ ref('baton', 'int_lace') }}
),

warehouse as (
    select * from {{ ref('baton', 'stg_warehouse') }}
)

select
    stays.stay_id,
    {{ baton.pseudonym('stays.stay_id', 'warehouse.secret') }} as discharge_key,
    stays.patient_id,
    stays.encounters,
    stays.discharged_at,
    stays.discharged_on,
    stays.next_admitted_at,
    stays.disposition,
    stays.facility,
    stays.unit,
    stays.payer,
    arms.arm,
    arms.assignment,
    arms.cluster,
    arms.rollout_unit,
    arms.rollout_arm,
    arms.rollout_started_on,
    arms.follows_rollout,
    coalesce(arms.risk_band, stays.risk_band, lace.lace_band) as risk_band,
    case
        when arms.risk_band is not null then 'enrollment'
        when stays.risk_band is not null then 'encounter'
        else 'lace'
    end as risk_band_source,
    lace.length_of_stay_days,
    lace.charlson_index,
    lace.lace_score,
    readmissions.outcomes_through,
    readmissions.is_index,
    readmissions.exclusion,
    readmissions.is_readmitted,
    readmissions.has_emergency_revisit,
    readmissions.has_observation_return,
    readmissions.planned_rule,
    readmissions.return_planned_by
from stays
inner join readmissions on stays.stay_id = readmissions.stay_id
inner join arms on stays.stay_id = arms.stay_id
inner join lace on stays.stay_id = lace.stay_id
cross join warehouse
