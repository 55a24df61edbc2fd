-- One row per inpatient encounter, with the stay that it merges into.
-- `stay_id` is the id of the stay's first encounter.
{% set in_order = 'partition by patient_id order by admitted_at, end_order' %}
{% set so_far = in_order ~ ' rows between unbounded preceding and 1 preceding' %}

with encounters as (
    select
        encounter_id,
        patient_id,
        admitted_at,
        admitted_on,
        discharged_at,
        discharged_on,
        nullif(disposition, 'unknown') as disposition,
        coalesce(disposition in ('transfer', 'still_in_hospital'), false) as goes_on
    from {{ ref('baton', 'stg_encounters') }}
    where encounter_class = 'inpatient'
),

-- Two feeds may each bring the stay. A copy that lacks the other's ending must not decide it.
compared as (
    select
        *,
        case
            when discharged_on is null or disposition = 'still_in_hospital'
                then bool_or(discharged_on > admitted_on and not goes_on)
                    over (partition by patient_id, admitted_on)
            when disposition is null
                then bool_or(disposition != 'still_in_hospital') over (
                    partition by
                        patient_id, discharged_on,
                        case when admitted_on = discharged_on then admitted_at end
                )
        end as is_lesser_copy
    from encounters
),

inpatient as (
    select
        encounter_id,
        patient_id,
        admitted_at,
        admitted_on,
        discharged_at,
        case when is_lesser_copy then admitted_on else discharged_on end as discharged_on,
        disposition,
        goes_on,
        -- With bare dates two encounters can end together. A transfer cannot be the later one.
        row_number() over (
            partition by patient_id
            order by
                case when is_lesser_copy then admitted_at else discharged_at end asc nulls last,
                admitted_at asc,
                coalesce(is_lesser_copy, false) desc,
                goes_on desc,
                encounter_id asc
        ) as end_order
    from compared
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
),

exits as (
    select
        *,
        min(case when disposition = 'died' then discharged_on end) over stay as died_on,
        {% for column in ['admitted_at', 'discharged_at', 'discharged_on'] %}
            max(case when disposition = 'ama' then {{ column }} end) over stay as ama_{{ column }},
        {% endfor %}
        max(case when starts_stay = 1 then encounter_id end) over stay as stay_id
    from numbered
    window stay as (partition by patient_id, stay_number)
),

-- A death or a departure against advice ends the stay, unless the patient came back afterwards.
-- An account for organ donation opens after a death, and closes within a day.
judged as (
    select
        *,
        case disposition
            when 'died' then not bool_or(coalesce(
                admitted_on >= died_on and discharged_on > {{ baton.add_days('died_on', 1) }}
                and disposition not in ('died', 'other', 'other_facility'),
                false
            )) over stay
            when 'ama' then not bool_or(coalesce(
                admitted_at > ama_admitted_at and admitted_on >= ama_discharged_on and (
                    discharged_on is null or discharged_on > ama_discharged_on
                    or (admitted_at >= ama_discharged_at and disposition != 'ama')
                ),
                false
            )) over stay
        end as is_final
    from exits
    window stay as (partition by patient_id, stay_number)
)

select
    encounter_id,
    patient_id,
    coalesce(is_still_in, false) as follows_open_encounter,
    stay_id,
    row_number() over (
        partition by patient_id, stay_number order by admitted_at, end_order
    ) as place,
    row_number() over (
        partition by patient_id, stay_number
        order by case when is_final then disposition end desc nulls last, end_order desc
    ) as place_from_end
from judged
