-- One row per target, question and panel that reached a result. A panel is the annotators of one
-- kind, or the humans who drew the target at random. A tie gives no row.
with annotations as (
    select * from {{ ref('baton', 'core_annotations') }}
    where is_usable
),

ballots as (
    select
        *,
        annotator_kind as panel
    from annotations
    union all
    select
        *,
        'random_human' as panel
    from annotations
    where annotator_kind = 'human' and sampling = 'random'
),

answers as (
    select
        target_key,
        episode_id,
        trace_id,
        span_id,
        name,
        panel,
        scale,
        label_boolean,
        -- Numbers are averaged, so they all count towards one answer.
        case when scale != 'number' then label_text end as label_text,
        count(*) as votes,
        count(label_number) as numbers,
        sum(label_number) as total
    from ballots
    group by
        target_key, episode_id, trace_id, span_id, name, panel, scale, label_boolean,
        case when scale != 'number' then label_text end
),

ranked as (
    select
        *,
        sum(numbers) over (partition by target_key, name, panel) as panel_numbers,
        sum(total) over (partition by target_key, name, panel) as panel_total,
        -- Counts the answer itself, so 1 means that no other has as many votes.
        count(*) over (partition by target_key, name, panel order by votes desc) as as_popular
    from answers
)

select
    target_key,
    episode_id,
    trace_id,
    span_id,
    name,
    panel,
    label_boolean,
    case when numbers > 0 then {{ baton.divide('panel_total', 'panel_numbers') }} end
        as label_number,
    label_text
from ranked
where as_popular = 1
