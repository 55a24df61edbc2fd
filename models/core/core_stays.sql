-- One row per stay: admitted with its first encounter, discharged with the one that ends it.
{% set in_order = 'partition by patient_id order by admitted_at, stay_id' %}

with encounters as (
    select
        encounters.*,
        merged.stay_id,
        merged.place,
        merged.place_from_end,
        encounters.admitted_on = min(encounters.admitted_on) over (partition by merged.stay_id)
            as is_admission,
        merged.place_from_end = 1
        and coalesce(encounters.disposition != 'still_in_hospital', true) as is_discharge
    from {{ ref('baton', 'core_stay_encounters') }} as merged
    inner join {{ ref('baton', 'stg_encounters') }} as encounters
        on merged.encounter_id = encounters.encounter_id
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

stays as (
    select
        stay_id,
        patient_id,
        max(case when place = 1 then admitted_at end) as admitted_at,
        max(case when place = 1 then admitted_on end) as admitted_on,
        min_by(planned, case when is_admission and planned is not null then place end) as planned,
        max(case when is_discharge then discharged_at end) as discharged_at,
        max(case when is_discharge then discharged_on end) as discharged_on,
        max(case when is_discharge then disposition end) as disposition,
        {% for column in ['facility', 'unit', 'payer', 'risk_band'] %}
            min_by({{ column }}, case when {{ column }} is not null then place_from_end end)
                as {{ column }},
        {% endfor %}
        count(*) as encounters
    from encounters
    group by stay_id, patient_id
)

select
    stays.*,
    {{ baton.add_seconds('stays.discharged_at', 'settings.link_window_days * 86400') }}
        as link_window_ends_at,
    lead(stays.admitted_at) over ({{ in_order }}) as next_admitted_at,
    lead(stays.admitted_on) over ({{ in_order }}) as next_admitted_on,
    lead(stays.planned) over ({{ in_order }}) as next_planned,
    min(stays.discharged_at) over (
        {{ in_order }} rows between 1 following and unbounded following
    ) as next_discharged_at
from stays
cross join settings
