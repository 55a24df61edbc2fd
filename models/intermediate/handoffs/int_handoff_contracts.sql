-- One row per hand-off, with the terms of its contract. Each term comes from the most specific row
-- of the setting handoff_contracts that fills it.
{{ baton.incremental('episode_id') }}

{% set terms = ['must_carry', 'must_mention', 'pickup_minutes'] %}

with handoffs as (
    select
        *,
        coalesce({{ baton.actor_key('sender') }}, '') as sender_key,
        coalesce({{ baton.actor_key('receiver') }}, '') as receiver_key
    from {{ baton.changed(ref('baton', 'core_handoffs')) }}
),

contracts as (
    select * from {{ ref('baton', 'stg_handoff_contracts') }}
),

edges as (
    select distinct
        handoff_type,
        sender_key as sender,
        receiver_key as receiver
    from handoffs
),

edge_terms as (
    select
        {% for term in terms %}
            max_by(contracts.{{ term }}, contracts.specificity)
            filter (where contracts.{{ term }} is not null) as {{ term }},
        {% endfor %}
        edges.handoff_type,
        edges.sender,
        edges.receiver
    from edges
    left join contracts
        on edges.handoff_type = coalesce(contracts.handoff_type, edges.handoff_type)
            and edges.sender = coalesce(contracts.sender, edges.sender)
            and edges.receiver = coalesce(contracts.receiver, edges.receiver)
    group by edges.handoff_type, edges.sender, edges.receiver
)

select
    handoffs.episode_id,
    handoffs.trace_id,
    handoffs.handoff_id,
    handoffs.handed_off_at,
    handoffs.sender,
    handoffs.content is not null as has_content,
    handoffs.is_partial,
    -- A loss that was read in a whole note is none in a part that has the same words.
    {{ baton.sha256("handoffs.content || if(handoffs.is_partial, '...', '')") }} as content_hash,
    edge_terms.must_carry,
    edge_terms.must_mention,
    nullif(edge_terms.pickup_minutes, 0) as pickup_deadline_minutes
from handoffs
inner join edge_terms
    on handoffs.handoff_type = edge_terms.handoff_type
        and handoffs.sender_key = edge_terms.sender
        and handoffs.receiver_key = edge_terms.receiver
