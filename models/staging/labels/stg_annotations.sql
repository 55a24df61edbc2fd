-- One row per label or retraction that was given, with its value read as a number where it is one.
with landed as (
    select
        annotations.target_id,
        annotations.name,
        annotations.value,
        annotations.annotated_at,
        annotations.annotated_at_offset,
        annotations.line,
        loads.load_order,
        nullif(trim(annotations.annotator), '') as annotator,
        coalesce(annotations.annotator_kind, 'human') as annotator_kind,
        coalesce(annotations.sampling, 'targeted') as sampling,
        coalesce(annotations.is_deleted, false) as is_retraction
    from {{ source('raw', 'annotations') }} as annotations
    inner join {{ source('raw', 'loads') }} as loads on annotations.load_id = loads.load_id
),

-- Not `latest_rows`: a retraction has to live on, to withdraw labels that bear another time.
versions as (
    select
        *,
        -- A row with no line says that `--replace` no longer found this very row.
        max(case when line is null then load_order end) over (
            partition by target_id, name, annotator, annotated_at, annotated_at_offset
        ) as dropped_in,
        row_number() over (
            partition by
                target_id, name, coalesce(annotator, annotator_kind),
                annotated_at, annotated_at_offset
            order by load_order desc, line desc nulls last
        ) as recency
    from landed
),

spelled as (
    select
        versions.target_id,
        {{ baton.category('versions.name') }} as name,
        coalesce(versions.annotator, 'unnamed ' || versions.annotator_kind) as annotator,
        versions.annotator_kind,
        {{ baton.utc_time('versions.annotated_at', 'settings.time_zone') }} as annotated_at,
        versions.sampling,
        versions.is_retraction,
        versions.load_order,
        versions.line,
        versions.value
    from versions
    cross join {{ ref('baton', 'stg_settings') }} as settings
    where versions.recency = 1 and versions.load_order > coalesce(versions.dropped_in, -1)
),

typed as (
    {{ baton.read_labels('spelled') }}
)

select
    target_id,
    name,
    annotator,
    annotator_kind,
    annotated_at,
    sampling,
    is_retraction,
    load_order,
    line,
    label_number,
    label_text
from typed
