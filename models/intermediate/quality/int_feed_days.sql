-- One row per dated input and day on which it has rows.
with dated as (
    select
        case when setting = 'production' then 'traces' else 'simulations' end as input,
        cast(ended_at as date) as dated_on
    from {{ ref('baton', 'core_episodes') }}
    union all
    select
        'encounters' as input,
        coalesce(discharged_on, admitted_on) as dated_on
    from {{ ref('baton', 'stg_encounters') }}
    union all
    select
        'work' as input,
        cast(started_at as date) as dated_on
    from {{ ref('baton', 'stg_work') }}
    union all
    select
        'annotations' as input,
        cast(annotated_at as date) as dated_on
    from {{ ref('baton', 'core_annotations') }}
)

select
    input,
    dated_on,
    count(*) as records
from dated
where dated_on is not null
group by input, dated_on
