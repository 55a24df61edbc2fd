-- One row per person. What their id lacks comes from the ids that were merged into it.
with records as (
    {{ baton.latest_rows('patients') }}
),

patients as (
    select
        {% for column in ['birth_date', 'death_date', 'sex', 'race', 'language'] %}
            {{ baton.first_known('records.' ~ column, 'merges.patient_id is not null') }}
                as {{ column }},
        {% endfor %}
        coalesce(merges.person_id, records.patient_id) as patient_id
    from records
    left join {{ ref('baton', 'stg_patient_merges') }} as merges
        on records.patient_id = merges.patient_id
    group by coalesce(merges.person_id, records.patient_id)
)

select
    patient_id,
    birth_date,
    death_date,
    case {{ baton.category('sex') }}
        when 'f' then 'female'
        when 'm' then 'male'
        else {{ baton.category('sex') }}
    end as sex,
    {{ baton.category('race') }} as race,
    {{ baton.category('language') }} as language
from patients
