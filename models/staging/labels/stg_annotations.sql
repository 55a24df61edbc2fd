-- One row per label or retraction that was given, with its value read as a number where it is one.
{% set time_zone = '(select max(time_zone) from ' ~ ref('baton', 'stg_settings') ~ ')' %}

-- Not `latest_rows`: a retraction has to live on, to withdraw labels that bear another time.
with versions as (
    {{ baton.row_versions('annotations', time_zone=time_zone) }}
),

spelled as (
    select
        versions.target_id,
        {{ baton.category('versions.name') }} as name,
        coalesce(versions.annotator, 'unnamed ' || coalesce(versions.annotator_kind, 'human'))
            as annotator,
        coalesce(versions.annotator_kind, 'human') as annotator_kind,
        {{ baton.utc_time('versions.annotated_at', 'settings.time_zone') }} as annotated_at,
        coalesce(versions.sampling, 'targeted') as sampling,
        coalesce(versions.is_deleted, false) as is_retraction,
        versions.load_order,
        versions.line,
        versions.value
    from versions
    cross join {{ ref('baton', 'stg_settings') }} as settings
    -- A row with no line says that `--replace` no longer found this very row.
    where versions.recency = 1 and versions.line is not null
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
