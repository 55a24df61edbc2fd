-- One row per episode and KPI that a catalog row reads from a label: the episode's own label, else
-- the mean of its spans' labels.
with listed as (
    select
        kpi,
        label as name,
        label_value as value
    from {{ ref('baton', 'stg_kpi_catalog') }}
    where label is not null
),

-- The value that counts is read as a label is, so that any spelling of it finds its labels.
entries as (
    {{ baton.read_labels('listed') }}
),

labels as (
    select * from {{ ref('baton', 'core_labels') }}
),

episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

scores as (
    select
        entries.kpi,
        labels.episode_id,
        labels.span_id,
        case
            when entries.value is null
                then coalesce(cast(labels.label_boolean as double), labels.label_number)
            when labels.label_text = entries.label_text then 1
            -- label_number is a panel's mean, so it decides only where there was no majority vote.
            when
                entries.label_number = coalesce(
                    cast(labels.label_boolean as double),
                    try_cast(labels.label_text as double),
                    labels.label_number
                ) then 1
            else 0
        end as score
    from entries
    inner join labels on entries.name = labels.name
),

episode_scores as (
    select
        kpi,
        episode_id,
        coalesce(max(case when span_id is null then score end), avg(score)) as score
    from scores
    group by kpi, episode_id
)

select
    episodes.episode_id,
    entries.kpi,
    episode_scores.score as numerator,
    1e0 as denominator
from episodes
cross join entries
left join episode_scores
    on episodes.episode_id = episode_scores.episode_id and entries.kpi = episode_scores.kpi
