-- One row per trace: its episode, and what its spans say about that episode.
{{ baton.watched() }}

{% set described = baton.episode_columns() + [
    'found_patient_id', 'found_encounter_id', 'session'
] %}
{% set earlier_traces = 'partition by given_id order by started_at desc, trace_id asc
    rows between current row and unbounded following' %}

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
        {{ baton.first_known('release', 'started_at') }} as named_release,
        {{ baton.first_known('name', 'started_at') }} as first_name,
        min(load_id) as load_id,
        min(case when coalesce(release, version) is not null then started_at end) as release_at,
        {% for column in described %}
            {{ baton.first_known(column, 'started_at') }} as {{ column }},
        {% endfor %}
        {{ baton.first_known('linked_trace_id', 'started_at') }} as linked_trace_id
    from {{ ref('baton', 'stg_spans') }}
    group by trace_id
),

continued as (
    select
        traces.*,
        -- A trace that names no episode but links to one that does, as AutoGen's do, continues it.
        coalesce(traces.named_episode_id, linked.named_episode_id, traces.trace_id) as given_id,
        coalesce(traces.named_release, linked.named_release) as own_release
    from traces
    left join traces as linked on traces.linked_trace_id = linked.trace_id
),

-- A trace that names no release may be another service's part of a run. But if it came in a load
-- that names none, and begins as a trace that does, it is the run that was replayed.
compared as (
    select
        *,
        count(own_release) over (partition by load_id) = 0
        and count(own_release) over (partition by given_id, first_name) > 0 as was_replayed
    from continued
),

runs as (
    select
        *,
        coalesce(
            own_release,
            min(case when was_replayed then coalesce(release, 'unknown') end)
                over (partition by given_id),
            {{ baton.first_where('own_release', 'own_release is not null', earlier_traces) }},
            min(own_release) over (partition by given_id)
        ) as run
    from compared
),

clashes as (
    select
        *,
        min(run) over (partition by given_id) != max(run) over (partition by given_id) as is_replay
    from runs
)

select
    trace_id,
    case when is_replay then given_id || '@' || run else given_id end as episode_id,
    case when is_replay then given_id end as replayed_id,
    {% for column in described %}
        {{ column }},
    {% endfor %}
    case when is_replay then run else release end as release,
    case when is_replay then started_at else release_at end as release_at,
    started_at
from clashes
