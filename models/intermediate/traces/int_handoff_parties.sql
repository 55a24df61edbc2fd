-- One row per hand-off: who gave the work to whom, however many signs of it there were.
{{ baton.incremental('episode_id') }}

with sightings as (
    select
        *,
        {{ baton.actor_key('sender') }} as sender_key,
        {{ baton.actor_key('receiver') }} as receiver_key
    from {{ baton.changed(ref('baton', 'int_handoff_sightings')) }}
),

listed as (
    select * from {{ ref('baton', 'stg_actors') }}
),

episode_actors as (
    select distinct
        episode_id,
        actor
    from {{ baton.changed(ref('baton', 'core_spans')) }}
),

-- A tool's name may spell an agent otherwise than its own spans do. Theirs is the one to keep.
spellings as (
    select
        episode_id,
        {{ baton.actor_key('actor') }} as actor_key,
        min(actor) as actor
    from episode_actors
    group by episode_id, {{ baton.actor_key('actor') }}
),

named as (
    select
        sightings.episode_id,
        sightings.trace_id,
        sightings.span_id,
        sightings.started_at,
        sightings.place,
        sightings.turn,
        sightings.detected_by,
        {% for side in ['sender', 'receiver'] %}
            coalesce(
                listed_{{ side }}.actor,
                traced_{{ side }}.actor,
                {{ baton.category('sightings.' ~ side) }}
            ) as {{ side }},
        {% endfor %}
        sightings.is_receiver_inferred,
        case
            when sightings.receiver_kind in ('agent', 'human') then sightings.receiver_kind
            else coalesce(listed_receiver.kind, 'agent')
        end as receiver_kind,
        listed_receiver.is_traced,
        sightings.handoff_type
    from sightings
    {% for side in ['sender', 'receiver'] %}
        left join listed as listed_{{ side }}
            on sightings.{{ side }}_key = listed_{{ side }}.actor_key
        left join spellings as traced_{{ side }}
            on sightings.episode_id = traced_{{ side }}.episode_id
                and sightings.{{ side }}_key = traced_{{ side }}.actor_key
    {% endfor %}
),

followed as (
    select
        *,
        lag(detected_by) over (partition by trace_id, receiver order by place) as previous_sign
    from named
),

-- Two signs of one sort are two hand-offs. The first of one sort pairs with the first of another.
numbered as (
    select
        *,
        row_number() over (
            partition by trace_id, turn, receiver, detected_by order by place
        ) as repetition
    from followed
    -- An agent that starts after it was handed the work is only picking it up.
    where detected_by not in ('nested_agent', 'previous_agent')
        or coalesce(previous_sign, detected_by) in ('nested_agent', 'previous_agent')
),

ranked as (
    select
        *,
        count(*) over (partition by trace_id, turn, receiver, repetition) as signs,
        row_number() over (
            partition by trace_id, turn, receiver, repetition
            order by
                case detected_by
                    when 'attribute' then 1
                    when 'team_tool' then 2
                    when 'handoff_span' then 3
                    when 'framework_tool' then 4
                    when 'previous_agent' then 5
                    else 6
                end
        ) as authority
    from numbered
)

select
    episode_id,
    trace_id,
    span_id as handoff_id,
    started_at as handed_off_at,
    sender,
    receiver,
    receiver_kind,
    is_receiver_inferred,
    -- Nobody can be seen to pick up a hand-off whose receiver is not known.
    receiver is not null and coalesce(is_traced, receiver_kind = 'agent') as is_receiver_traced,
    case
        when handoff_type in ('transfer', 'escalation', 'delegation') then handoff_type
        when receiver_kind = 'human' then 'escalation'
        else 'transfer'
    end as handoff_type,
    detected_by,
    detected_by != 'attribute' or signs > 1 as is_detected
from ranked
where authority = 1
