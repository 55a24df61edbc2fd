-- One row per target, question and annotator: their latest label, unless they retracted it.
{% set yes_no_questions = "'baton_lost', 'needs_escalation', 'task_success'" %}

with given as (
    select
        annotations.*,
        targets.resolved_to,
        targets.target_key,
        targets.episode_id,
        targets.trace_id,
        targets.span_id,
        lower(annotations.annotator) as annotator_key
    from {{ ref('baton', 'stg_annotations') }} as annotations
    inner join {{ ref('baton', 'int_label_targets') }} as targets
        on annotations.target_id = targets.target_id
),

by_time as (
    select
        *,
        -- A second look does not take a target out of the random sample. Second looks go to the
        -- doubtful cases, so the sample would lose just those.
        bool_or(sampling = 'random') over (
            partition by target_key, name, annotator_key
        ) as is_random,
        row_number() over (
            partition by target_key, name, annotator_key, annotated_at is null
            order by annotated_at desc, load_order desc, line desc, target_id asc
        ) as time_rank
    from given
),

-- Between the latest label that has a time and the latest that has none, the later load wins.
by_load as (
    select
        *,
        row_number() over (
            partition by target_key, name, annotator_key
            order by load_order desc, is_retraction desc, annotated_at desc nulls last
        ) as load_rank
    from by_time
    where time_rank = 1
),

standing as (
    select * from by_load
    where load_rank = 1 and not is_retraction
),

-- 1 alone could be a yes or the bottom of a scale. The other answers to the question tell which.
scales as (
    select
        name,
        annotator_kind,
        case
            when name in ({{ yes_no_questions }}) then 'boolean'
            when 2 * count(label_number) <= count(label_text) then 'category'
            when bool_or(label_number not in (0, 1)) then 'number'
            when count(label_number) < count(label_text) then 'category'
            else 'boolean'
        end as scale
    from standing
    group by name, annotator_kind
),

-- Annotators are named in marts, so an e-mail address loses its domain.
short_names as (
    select
        annotator_key,
        {{ baton.regex_replace('min(annotator)', '(.)@[^@ ]+\\.[A-Za-z]+$', '\\1') }} as short_name
    from standing
    group by annotator_key
),

public_names as (
    select
        annotator_key,
        short_name,
        row_number() over (partition by lower(short_name) order by annotator_key) as namesake
    from short_names
),

scaled as (
    select
        standing.*,
        case
            when public_names.namesake = 1 then public_names.short_name
            else public_names.short_name || ' (' || cast(public_names.namesake as string) || ')'
        end as public_annotator,
        coalesce(episodes.cluster_id, standing.target_key) as cluster_id,
        scales.scale,
        case scales.scale
            when 'boolean' then coalesce(standing.label_number in (0, 1), false)
            when 'number' then standing.label_number is not null
            else standing.label_text is not null
        end as is_usable
    from standing
    inner join scales
        on standing.name = scales.name and standing.annotator_kind = scales.annotator_kind
    inner join public_names on standing.annotator_key = public_names.annotator_key
    left join {{ ref('baton', 'core_episodes') }} as episodes
        on standing.episode_id = episodes.episode_id
)

select
    target_key,
    target_id,
    resolved_to,
    episode_id,
    trace_id,
    span_id,
    cluster_id,
    name,
    public_annotator as annotator,
    annotator_kind,
    annotated_at,
    case when is_random then 'random' else 'targeted' end as sampling,
    scale,
    is_usable,
    case when scale != 'number' and label_number in (0, 1) then label_number = 1 end
        as label_boolean,
    case when is_usable then label_number end as label_number,
    case
        when scale != 'number' and label_number = 1 then 'true'
        when scale != 'number' and label_number = 0 then 'false'
        when is_usable then label_text
    end as label_text
from scaled
