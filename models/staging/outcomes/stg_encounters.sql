-- One row per hospital visit that was not cancelled.
with latest as (
    select * from {{ ref('baton', 'stg_encounter_endings') }}
),

spelt as (
    select
        *,
        {{ baton.spelling('encounter_class') }} as class_key,
        {{ baton.spelling('disposition') }} as disposition_key,
        {% for column in ['status', 'encounter_status', 'visit_status'] %}
            coalesce({{ baton.spelling(baton.json_text('extra', column)) }}, '')
                as {{ column }}_key,
        {% endfor %}
        -- A stay that began at 14:00 and ended "that day" did not end at the midnight before.
        discharged_at = date_trunc('day', admitted_at)
        and discharged_at_offset is null as ends_that_day
    from latest
),

classes as (
    select * from {{ ref('baton', 'stg_encounter_classes') }}
),

dispositions as (
    select * from {{ ref('baton', 'stg_dispositions') }}
),

cancellations as (
    select spelling_key from classes
    where encounter_class = 'cancelled' and spelling_key is not null
),

encounters as (
    select
        *,
        case when ends_that_day then admitted_at else discharged_at end as left_at,
        case when ends_that_day then admitted_at_offset else discharged_at_offset end
            as left_at_offset
    from spelt
    where status_key not in (select cancellations.spelling_key from cancellations)
        and encounter_status_key not in (select cancellations.spelling_key from cancellations)
        and visit_status_key not in (select cancellations.spelling_key from cancellations)
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
)

select
    encounters.encounter_id,
    encounters.patient_id,
    -- A spelling that no setting lists stays `unknown`, to be counted and warned of.
    case
        when encounters.class_key is null then 'inpatient'
        else coalesce(classes.encounter_class, 'unknown')
    end as encounter_class,
    case
        when encounters.holds_death then 'died'
        when encounters.disposition_key is not null
            then coalesce(dispositions.disposition, 'unknown')
    end as disposition,
    encounters.encounter_class as class_as_written,
    encounters.disposition as disposition_as_written,
    {{ baton.utc_start('encounters.admitted_at', 'encounters.left_at', 'settings.time_zone') }}
        as admitted_at,
    {{ baton.utc_time('encounters.left_at', 'settings.time_zone') }} as discharged_at,
    {% for event, column in [('admitted', 'admitted_at'), ('discharged', 'left_at')] %}
        {% set column = 'encounters.' ~ column %}
        cast({{ baton.local_time(column, 'settings.time_zone') }} as date) as {{ event }}_on,
    {% endfor %}
    encounters.planned,
    -- "North" and "NORTH" are one hospital, and keep a spelling that its staff would know.
    {% for column in ['facility', 'unit', 'payer'] %}
        max(nullif(trim(encounters.{{ column }}), '')) over (
            partition by {{ baton.category('encounters.' ~ column) }}
        ) as {{ column }},
    {% endfor %}
    {{ baton.category('encounters.risk_band') }} as risk_band,
    encounters.diagnoses,
    encounters.loaded_at
from encounters
cross join settings
left join classes on encounters.class_key = classes.spelling_key
left join dispositions on encounters.disposition_key = dispositions.spelling_key
where classes.encounter_class is distinct from 'cancelled'
    and dispositions.disposition is distinct from 'cancelled'
