-- One row per trace: its episode, and what its spans say about that episode.
{{ baton.watched() }}

{% set described = baton.episode_columns() + [
    'found_patient_id', 'found_encounter_id', 'session'
] %}

with traces as (
    select
        trace_id,
        min(started_at) as started_at,
        coalesce(
            {{ baton.first_known('episode', 'started_at') }},
            {{ baton.first_known('session', 'started_at') }}
        ) as named_episode_id,
        coalesce(
            {{ baton.first_known('release', 'started_at') }},
            {{ baton.first_known('version', 'started_at') }}
        ) as release,
        min(case when coalesce(release, version) is not null then started_at end) as release_at,
        {% for column in described %}
            {{ baton.first_known(column, 'started_at') }} as {{ column }},
        {% endfor %}
        {{ baton.first_known('linked_trace_id', 'started_at') }} as linked_trace_id
    from {{ ref('baton', 'stg_spans') }}
    group by trace_id
)

select
    traces.trace_id,
    -- A trace that names no episode but links to one that does, as AutoGen's do, continues it.
    coalesce(traces.named_episode_id, linked.named_episode_id, traces.trace_id) as episode_id,
    {% for column in described %}
        traces.{{ column }},
    {% endfor %}
    traces.release,
    traces.release_at,
    traces.started_at
from traces
left join traces as linked on traces.linked_trace_id = linked.trace_id
