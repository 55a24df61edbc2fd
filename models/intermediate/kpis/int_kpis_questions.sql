-- One row per episode in which the patient held facts back until asked: how many were drawn out.
with labels as (
    select * from {{ ref('baton', 'core_labels') }}
    where span_id is null and name in ('facts_needed', 'facts_drawn_out')
),

counts as (
    select
        episode_id,
        max(case when name = 'facts_needed' then label_number end) as needed,
        max(case when name = 'facts_drawn_out' then label_number end) as drawn_out
    from labels
    group by episode_id
),

interviews as (
    select
        episode_id,
        needed,
        case when drawn_out between 0 and needed then drawn_out end as drawn_out
    from counts
    where needed > 0
)

{{ baton.kpi_rows('interviews', {'facts_drawn_out_rate': ['drawn_out', 'needed']}) }}
