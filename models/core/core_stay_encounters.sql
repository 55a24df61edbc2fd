-- One row per inpatient encounter, with the stay that it merges into.
-- `stay_id` is the id of the stay's first encounter.
{% set in_order = 'partition by patient_id order by admitted_at, end_order' %}
{% set so_far = in_order ~ ' rows between unbounded preceding and 1 preceding' %}

with inpatient as (
    select
        encounter_id,
        patient_id,
        admitted_at,
        admitted_on,
        discharged_on,
        coalesce(disposition in ('transfer', 'still_in_hospital'), false) as goes_on,
        -- With bare dates two encounters can end together. A transfer cannot be the later one.
        row_number() over (
            partition by patient_id
            order by
                discharged_at asc nulls last,
                admitted_at asc,
                coalesce(disposition in ('transfer', 'still_in_hospital'), false) desc,
                encounter_id asc
        ) as end_order
    from {{ ref('baton', 'stg_encounters') }}
    where encounter_class = 'inpatient'
),

looking_back as (
    select
        *,
        bool_or(discharged_on is null) over ({{ so_far }}) as is_still_in,
        max(discharged_on) over ({{ so_far }}) as last_discharged_on,
        max(end_order) over ({{ so_far }})
        = max(case when goes_on then end_order end) over ({{ so_far }}) as was_sent_on
    from inpatient
),

marked as (
    select
        *,
        case
            when is_still_in or admitted_on <= last_discharged_on then 0
            when was_sent_on and admitted_on = {{ baton.add_days('last_discharged_on', 1) }} then 0
            else 1
        end as starts_stay
    from looking_back
),

numbered as (
    select
        *,
        sum(starts_stay) over ({{ in_order }} rows unbounded preceding) as stay_number
    from marked
)

select
    encounter_id,
    patient_id,
    coalesce(is_still_in, false) as follows_open_encounter,
    max(case when starts_stay = 1 then encounter_id end)
        over (partition by patient_id, stay_number) as stay_id,
    row_number() over (
        partition by patient_id, stay_number order by admitted_at, end_order
    ) as place,
    row_number() over (
        partition by patient_id, stay_number order by end_order desc
    ) as place_from_end
from numbered
