-- One row per patient id that was merged into another, with the id that stands for the person.
with patients as (
    {{ baton.latest_rows('patients') }}
),

reach_0 as (
    select
        patient_id,
        merged_into as reached_id,
        merged_into as lowest_id
    from patients
    where merged_into != patient_id
),

-- Pointer doubling: each round follows twice as many merges, up to 32.
{% for round in range(5) %}
    reach_{{ round + 1 }} as (
        select
            near.patient_id,
            coalesce(far.reached_id, near.reached_id) as reached_id,
            least(near.lowest_id, far.lowest_id) as lowest_id
        from reach_{{ round }} as near
        left join reach_{{ round }} as far on near.reached_id = far.patient_id
    ),
{% endfor %}

merges as (
    select * from reach_5
)

select
    merges.patient_id,
    -- Ids that were merged back and forth lead to no end, so the lowest of them stands for all.
    coalesce(circle.lowest_id, merges.reached_id) as person_id
from merges
left join merges as circle on merges.reached_id = circle.patient_id
