-- One row per discharge.
with discharges as (
    select * from {{ ref('baton', 'core_discharges') }}
),

work_done as (
    select * from {{ ref('baton', 'int_discharge_work') }}
),

warehouse as (
    select * from {{ ref('baton', 'stg_warehouse') }}
)

select
    discharges.discharge_key,
    discharges.arm,
    discharges.risk_band,
    discharges.is_index,
    discharges.exclusion,
    discharges.is_readmitted,
    work_done.minutes,
    work_done.after_hours_minutes,
    work_done.rework_minutes,
    work_done.labour_cost,
    work_done.is_estimated,
    discharges.has_emergency_revisit,
    {{ baton.pseudonym('discharges.patient_id', 'warehouse.secret') }} as patient_key,
    discharges.discharged_on,
    discharges.facility,
    discharges.payer,
    discharges.disposition,
    discharges.assignment,
    discharges.encounters,
    discharges.length_of_stay_days,
    discharges.charlson_index,
    discharges.lace_score,
    discharges.risk_band_source,
    discharges.has_observation_return,
    discharges.planned_rule,
    discharges.return_planned_by,
    discharges.unit
from discharges
cross join warehouse
left join work_done on discharges.stay_id = work_done.stay_id
