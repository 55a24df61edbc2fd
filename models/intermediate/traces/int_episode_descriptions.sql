-- One row per episode: what it is and whom it is about. The input `episodes` beats an attribute.
with traced as (
    select
        episode_id,
        min(replayed_id) as replayed_id,
        {% for column in baton.episode_columns() %}
            {{ baton.first_known(column, 'started_at') }} as {{ column }},
        {% endfor %}
        {{ baton.first_known('release', 'release_at') }} as release
    from {{ ref('baton', 'int_traces') }}
    group by episode_id
),

found as (
    select * from {{ ref('baton', 'int_episode_ids') }}
)

select
    traced.episode_id,
    traced.replayed_id,
    case
        when traced.replayed_id is not null then traced.release
        else coalesce(given.release, traced.release, 'unknown')
    end as release,
    case
        when given.setting is not null then given.setting
        when lower(traced.setting) like 'sim%' then 'simulation'
        else 'production'
    end as setting,
    {% for id in ['encounter_id', 'patient_id'] %}
        coalesce(given.{{ id }}, traced.{{ id }}, {{ id }}s.value) as {{ id }},
        case
            when given.{{ id }} is not null then 'episodes'
            when traced.{{ id }} is not null then 'attribute'
            else {{ id }}s.found_in
        end as {{ id }}_found_in,
    {% endfor %}
    coalesce(given.scenario_id, traced.scenario_id) as scenario_id,
    {% for column in ['task_template', 'ux_pattern', 'persona'] %}
        coalesce(given.{{ column }}, {{ baton.category('traced.' ~ column) }}) as {{ column }},
    {% endfor %}
    coalesce(given.noise, {{ baton.category('traced.noise') }}, 'none') as noise,
    coalesce(given.needs_escalation, try_cast(traced.needs_escalation as boolean))
        as needs_escalation,
    {% for column in ['expected_tools', 'milestones'] %}
        coalesce(given.{{ column }}, {{ baton.name_list('traced.' ~ column) }}) as {{ column }},
    {% endfor %}
    coalesce(encounter_ids.is_in_episode_id or patient_ids.is_in_episode_id, false)
        as holds_found_id
from traced
left join {{ ref('baton', 'stg_episodes') }} as given
    on coalesce(traced.replayed_id, traced.episode_id) = given.episode_id
{% for id in ['encounter_id', 'patient_id'] %}
    left join found as {{ id }}s
        on traced.episode_id = {{ id }}s.episode_id and {{ id }}s.id = '{{ id }}'
{% endfor %}
