-- One row per episode or span and question: the vote of the most trusted kind that has one.
with votes as (
    select
        *,
        row_number() over (
            partition by episode_id, trace_id, span_id, name
            order by case annotator_kind when 'human' then 1 when 'code' then 2 else 3 end
        ) as trust
    from {{ ref('int_label_votes') }}
)

select
    episode_id,
    trace_id,
    span_id,
    name,
    annotator_kind,
    label_boolean,
    label_number,
    label_text
from votes
where trust = 1
