-- One row per hand-off: whether it was picked up, whether the baton was lost, and who says so.
with handoffs as (
    select * from {{ ref('baton', 'core_handoffs') }}
),

contracts as (
    select * from {{ ref('baton', 'int_handoff_contracts') }}
),

pickups as (
    select * from {{ ref('baton', 'int_pickups') }}
),

horizon as (
    select max(started_at) as latest_span_at from {{ ref('baton', 'core_spans') }}
),

facts as (
    select
        trace_id,
        handoff_id,
        count(*) as required,
        count(case when fate = 'omitted' then 1 end) as omitted,
        count(case when fate = 'altered' then 1 end) as altered
    from {{ ref('baton', 'core_handoff_facts') }}
    group by trace_id, handoff_id
),

labels as (
    select
        trace_id,
        span_id,
        bool_or(label_boolean) filter (where annotator_kind = 'human') as human_says_lost,
        bool_or(label_boolean) filter (where annotator_kind = 'code') as code_says_lost,
        bool_or(label_boolean) filter (where annotator_kind = 'llm') as llm_says_lost
    from {{ ref('baton', 'core_labels') }}
    where name = 'baton_lost'
    group by trace_id, span_id
),

evidence as (
    select
        handoffs.episode_id,
        handoffs.trace_id,
        handoffs.handoff_id,
        handoffs.handed_off_at,
        handoffs.sender,
        handoffs.receiver,
        handoffs.receiver_kind,
        handoffs.is_receiver_inferred,
        handoffs.is_receiver_traced,
        handoffs.handoff_type,
        handoffs.detected_by,
        handoffs.is_transcript,
        contracts.has_content,
        {{ baton.add_seconds('handoffs.handed_off_at', '60 * contracts.pickup_deadline_minutes') }}
            as deadline,
        pickups.receiver_started_at,
        coalesce(facts.required, 0) as facts_required,
        case when contracts.has_content then coalesce(facts.omitted, 0) end as facts_omitted,
        case when contracts.has_content then coalesce(facts.altered, 0) end as facts_altered,
        labels.human_says_lost,
        labels.code_says_lost,
        labels.llm_says_lost
    from handoffs
    inner join contracts
        on handoffs.trace_id = contracts.trace_id and handoffs.handoff_id = contracts.handoff_id
    left join pickups
        on handoffs.trace_id = pickups.trace_id and handoffs.handoff_id = pickups.handoff_id
    left join facts on handoffs.trace_id = facts.trace_id and handoffs.handoff_id = facts.handoff_id
    left join labels on handoffs.trace_id = labels.trace_id and handoffs.handoff_id = labels.span_id
),

picked_up as (
    select
        evidence.*,
        case
            when evidence.deadline is null then 'not_checked'
            when evidence.receiver is null or not evidence.is_receiver_traced then 'unobservable'
            when evidence.receiver_started_at <= evidence.deadline then 'picked_up'
            when evidence.deadline > horizon.latest_span_at then 'pending'
            else 'missed'
        end as pickup
    from evidence
    cross join horizon
),

ruled as (
    select
        *,
        -- A missed pick-up alone does not decide: it could only ever add losses.
        case
            when has_content and facts_required > 0
                then facts_omitted + facts_altered > 0 or pickup = 'missed'
        end as rule_says_lost
    from picked_up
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
    is_transcript,
    has_content,
    case coalesce(human_says_lost, code_says_lost, rule_says_lost, llm_says_lost)
        when true then 'lost'
        when false then 'intact'
        else 'unassessed'
    end as status,
    case
        when human_says_lost is not null then 'human'
        when code_says_lost is not null then 'code'
        when rule_says_lost is not null then 'rule'
        when llm_says_lost is not null then 'llm'
    end as decided_by,
    case rule_says_lost when true then 'lost' when false then 'intact' end as rule_status,
    pickup,
    case
        when pickup = 'picked_up'
            then greatest(0, {{ baton.divide(
                baton.seconds_between('handed_off_at', 'receiver_started_at'), 60
            ) }})
    end as pickup_minutes,
    facts_required,
    facts_omitted,
    facts_altered
from ruled
