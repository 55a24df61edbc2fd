-- One row per hospital visit that was not cancelled.
with latest as (
    select * from {{ ref('baton', 'stg_encounter_endings') }}
),

encounters as (
    select
        *,
        {{ baton.spelling('encounter_class') }} as class_key,
        {{ baton.spelling('disposition') }} as disposition_key
    from latest
),

classes as (
    select * from {{ ref('baton', 'stg_encounter_classes') }}
),

dispositions as (
    select * from {{ ref('baton', 'stg_dispositions') }}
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
    {% for event in ['admitted', 'discharged'] %}
        {% set column = 'encounters.' ~ event ~ '_at' %}
        {{ baton.utc_time(column, 'settings.time_zone') }} as {{ event }}_at,
        cast({{ baton.local_time(column, 'settings.time_zone') }} as date) as {{ event }}_on,
    {% endfor %}
    encounters.planned,
    -- "North" and "NORTH" are one hospital, and keep a spelling that its staff would know.
    {% for column in ['facility', 'payer'] %}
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
