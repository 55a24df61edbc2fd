-- One row per target, question and pair of annotators who both answered it.
{{ config(materialized='view') }}

with answers as (
    select
        *,
        coalesce(cast(label_number as string), label_text) as answer
    from {{ ref('baton', 'core_annotations') }}
    where is_usable
)

select
    answers_a.name,
    answers_a.cluster_id,
    answers_a.annotator as annotator_a,
    answers_b.annotator as annotator_b,
    answers_a.annotator_kind as kind_a,
    answers_b.annotator_kind as kind_b,
    answers_a.answer as answer_a,
    answers_b.answer as answer_b,
    answers_a.label_number as number_a,
    answers_b.label_number as number_b,
    'number' in (answers_a.scale, answers_b.scale) as is_score
from answers as answers_a
inner join answers as answers_b
    on answers_a.target_key = answers_b.target_key
        and answers_a.name = answers_b.name
        and lower(answers_a.annotator) < lower(answers_b.annotator)
