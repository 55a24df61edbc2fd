-- One row per episode or span and question: the vote of the most trusted kind that has one.
with votes as (
    select
        *,
        row_number() over (
            partition by episode_id, trace_id, span_id, name
            order by case panel when 'human' then 1 when 'code' then 2 else 3 end
        ) as trust
    from {{ ref('baton', 'int_label_tallies') }}
    where episode_id is not null and panel != 'random_human'
)

select
    episode_id,
    trace_id,
    span_id,
    name,
    panel as annotator_kind,
    label_boolean,
    label_number,
    label_text
from votes
where trust = 1
