-- One row per arm with index discharges: the gaps in the inputs behind its figures.
with discharges as (
    select * from {{ ref('baton', 'core_discharges') }}
    where is_index
),

work_done as (
    select * from {{ ref('baton', 'int_discharge_work') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

encounters as (
    select
        count(case when encounter_class = 'inpatient' then planned end) = 0 as no_planned_flag,
        count(case when encounter_class = 'inpatient' then disposition end) = 0 as no_dispositions,
        bool_or(encounter_class = 'inpatient' and disposition = 'unknown') as unknown_dispositions,
        bool_or(encounter_class = 'unknown') as unknown_classes
    from {{ ref('baton', 'stg_encounters') }}
),

stays as (
    select bool_or(follows_open_encounter) as never_closed
    from {{ ref('baton', 'core_stay_encounters') }}
),

work_log as (
    select count(stay_id) < 0.95 * count(*) as unlinked_work
    from {{ ref('baton', 'core_work') }}
    where is_audited is distinct from true
),

coding as (
    select
        count(case when planned_rule != 'flag' then 1 end) > 0 as uses_codes,
        bool_or(lacks_lists) as missing_code_lists,
        bool_or(planned_rule != 'flag') and not bool_or(has_procedure) as no_procedures,
        bool_or(has_unknown_code) as unknown_codes,
        bool_or(is_uncoded) as uncoded_stays
    from {{ ref('baton', 'int_planned_stays') }}
),

unpriced as (
    select distinct stay_id
    from {{ ref('baton', 'core_episode_stays') }}
    where setting = 'production' and cost is null
),

own as (
    select
        discharges.arm,
        bool_or(discharges.risk_band_source = 'lace' and discharges.arm != 'unenrolled')
        and count(discharges.charlson_index) = 0 as no_diagnoses,
        count(work_done.minutes) > 0
        and count(work_done.minutes) < settings.min_coverage * count(*) as low_coverage,
        bool_or(work_done.overlaps_audit_log) as overlapping_work,
        bool_or(work_done.is_estimated) as estimated_minutes,
        count(work_done.minutes) < count(work_done.stay_id) as missing_minutes,
        count(case when work_done.has_work then work_done.after_hours_minutes end) > 0
        and count(work_done.after_hours_minutes) < count(work_done.minutes) as missing_start_times,
        count(work_done.labour_cost) < count(work_done.minutes) as unpriced_roles,
        bool_or(work_done.has_default_rate) as default_rates,
        count(unpriced.stay_id) > 0 as unpriced_models
    from discharges
    cross join settings
    left join work_done on discharges.stay_id = work_done.stay_id
    left join unpriced on discharges.stay_id = unpriced.stay_id
    group by discharges.arm, settings.min_coverage
)

select
    own.arm,
    encounters.no_planned_flag and not coding.uses_codes as no_planned_flag,
    encounters.no_dispositions,
    encounters.unknown_dispositions,
    encounters.unknown_classes,
    coding.missing_code_lists,
    coding.no_procedures,
    coding.unknown_codes,
    coding.uncoded_stays,
    stays.never_closed,
    work_log.unlinked_work,
    -- A gap on the control's side weakens every comparison with it.
    {% for check in [
        'no_diagnoses', 'low_coverage', 'estimated_minutes', 'missing_minutes',
        'missing_start_times', 'unpriced_roles', 'default_rates', 'overlapping_work'
    ] %}
        own.{{ check }} or usual.{{ check }} as {{ check }},
    {% endfor %}
    own.unpriced_models
from own
cross join encounters
cross join stays
cross join coding
cross join work_log
left join own as usual on own.arm != 'unenrolled' and usual.arm = 'usual_care'
