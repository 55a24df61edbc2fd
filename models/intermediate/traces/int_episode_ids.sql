-- One row per episode and sort of id that the setting `id_sources` finds in its traces.
{{ baton.incremental('episode_id') }}

with traces as (
    select
        episode_id,
        trace_id,
        found_patient_id,
        found_encounter_id,
        coalesce(session, replayed_id, nullif(episode_id, trace_id)) as session
    from {{ baton.changed(ref('baton', 'int_traces')) }}
),

sources as (
    select * from {{ ref('baton', 'stg_id_sources') }}
),

sightings as (
    {% for id in ['patient_id', 'encounter_id'] %}
        select
            episode_id,
            '{{ id }}' as id,
            'attribute' as found_in,
            found_{{ id }} as value
        from traces
        union all
    {% endfor %}
    select
        traces.episode_id,
        sources.id,
        sources.found_in,
        case
            when sources.pattern is null then traces.session
            else {{ baton.regex_extract_by('traces.session', 'sources.pattern') }}
        end as value
    from traces
    inner join sources on sources.found_in = 'session'
    union all
    select
        traces.episode_id,
        sources.id,
        sources.found_in,
        {{ baton.json_text_at('payloads.arguments', "coalesce(sources.path, '$.' || sources.id)") }}
            as value
    from {{ baton.changed(ref('baton', 'stg_spans')) }} as spans
    inner join traces on spans.trace_id = traces.trace_id
    inner join sources
        on sources.found_in = 'tool_argument'
            and lower(spans.tool_name) = lower(coalesce(sources.name, spans.tool_name))
    inner join {{ baton.changed(ref('baton', 'stg_span_payloads')) }} as payloads
        on spans.trace_id = payloads.trace_id and spans.span_id = payloads.span_id
)

select
    episode_id,
    id,
    -- An episode that touched two patients is given to neither.
    case when count(distinct trim(value)) = 1 then min(trim(value)) end as value,
    case when count(distinct trim(value)) = 1 then min(found_in) else 'conflict' end as found_in,
    bool_or(instr(lower(episode_id), lower(trim(value))) > 0) as is_in_episode_id
from sightings
where trim(value) != ''
group by episode_id, id
