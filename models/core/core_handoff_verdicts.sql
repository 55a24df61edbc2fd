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
        count(case when fate = 'altered' then 1 end) as altered,
        count(case when not is_certain then 1 end) as in_doubt,
        bool_or(is_certain and fate != 'carried') as has_sure_loss,
        bool_or(is_prose and read_by != 'human') as has_prose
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
        handoffs.is_partial,
        contracts.has_content,
        {{ baton.add_seconds('handoffs.handed_off_at', '60 * contracts.pickup_deadline_minutes') }}
            as deadline,
        pickups.receiver_started_at,
        coalesce(facts.required, 0) as facts_required,
        case when contracts.has_content then coalesce(facts.omitted, 0) end as facts_omitted,
        case when contracts.has_content then coalesce(facts.altered, 0) end as facts_altered,
        case when contracts.has_content then coalesce(facts.in_doubt, 0) end as facts_in_doubt,
        facts.has_sure_loss,
        facts.has_prose,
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
        case
            -- A missed pick-up alone does not decide: it could only ever add losses.
            when not has_content or facts_required = 0 then null
            when has_sure_loss or pickup = 'missed' then true
            when facts_in_doubt = 0 then false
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
    facts_altered,
    facts_in_doubt,
    is_partial,
    coalesce(facts_in_doubt > 0 and rule_says_lost is null, false) as is_in_doubt,
    coalesce(human_says_lost, code_says_lost) is null
    and coalesce(
        (has_content and has_prose) or (rule_says_lost is null and llm_says_lost is not null), false
    ) as is_prose
from ruled
