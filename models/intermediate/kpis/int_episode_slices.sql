-- One row per episode and dimension that anything in its release and setting is known by.
{% set patient_groups = ['facility', 'age_band', 'sex', 'race', 'language'] %}
{% set dimensions = ['task_template', 'ux_pattern', 'persona', 'model'] + patient_groups %}

with episodes as (
    select
        episodes.public_episode_id,
        episodes.release,
        episodes.setting,
        {% for dimension in dimensions %}
            {{ 'patients' if dimension in patient_groups else 'episodes' }}.{{ dimension }},
        {% endfor %}
        -- Counting distinct patients is costly, and needless for one who has a single episode.
        case
            when count(*) over (partition by patients.patient_id, episodes.release) > 1
                then patients.patient_id
        end as returning_patient_id
    from {{ ref('baton', 'core_episodes') }} as episodes
    left join {{ ref('baton', 'int_episode_patients') }} as patients
        on episodes.episode_id = patients.episode_id
),

known as (
    select
        {% for dimension in dimensions %}
            count({{ dimension }}) > 0 as has_{{ dimension }},
        {% endfor %}
        release,
        setting
    from episodes
    group by release, setting
)

{% for dimension in dimensions %}
    select
        episodes.public_episode_id,
        '{{ dimension }}' as dimension,
        coalesce(episodes.{{ dimension }}, 'unknown') as slice,
        {{ (dimension in patient_groups) | lower }} as is_patient_group,
        episodes.returning_patient_id
    from episodes
    inner join known on episodes.release = known.release and episodes.setting = known.setting
    where known.has_{{ dimension }}
    {{ 'union all' if not loop.last }}
{% endfor %}
