-- One row per hand-off, with what its receiver was given.
{{ baton.incremental('episode_id') }}

{% set turn = [
    '(?i)"(role|type)":\\s*"(assistant|model|ai|tool|function_call)"',
    '\\{\\\\"(ai|assistant)\\\\":',
    '"For context:',
] | join('|') %}

with sources as (
    select
        parties.*,
        markers.is_partial as is_marker_partial,
        inputs.is_partial as is_input_partial,
        coalesce(
            markers.content,
            case when parties.receiver_kind = 'human' then markers.arguments end
        ) as stated,
        case when parties.is_detected then inputs.content end as received,
        case
            when parties.receiver is not null and not parties.is_receiver_traced
                then markers.arguments
        end as arguments
    from {{ baton.changed(ref('baton', 'int_handoff_parties')) }} as parties
    left join {{ baton.changed(ref('baton', 'int_handoff_markers')) }} as markers
        on parties.trace_id = markers.trace_id and parties.handoff_id = markers.span_id
    left join {{ baton.changed(ref('baton', 'int_receiver_inputs')) }} as inputs
        on parties.trace_id = inputs.trace_id and parties.handoff_id = inputs.handoff_id
),

recorded as (
    select
        *,
        coalesce(stated, received, arguments) as text,
        case
            when stated is null and received is not null then is_input_partial
            else is_marker_partial
        end as is_cut
    from sources
),

inspected as (
    select
        *,
        coalesce(is_cut or {{ baton.is_unclosed('text') }} or {{ baton.has_gap('text') }}, false)
            as is_incomplete
    from recorded
),

handoffs as (
    select
        *,
        case
            when not is_incomplete then text
            when {{ baton.says_something('text') }} then text
        end as content
    from inspected
)

select
    episode_id,
    trace_id,
    handoff_id,
    handed_off_at,
    sender,
    receiver,
    receiver_kind,
    is_receiver_inferred,
    is_receiver_traced,
    handoff_type,
    detected_by,
    content,
    -- A list of messages that holds an earlier turn of a model or a tool is the conversation
    -- itself. Google ADK retells those turns as the user's, after "For context:".
    coalesce(ltrim(content) like '[%' and {{ baton.regex_matches('content', turn) }}, false)
        as is_transcript,
    is_incomplete and content is not null as is_partial
from handoffs
