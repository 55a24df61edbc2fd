-- One row per span that says a hand-off took place, with whatever it says about it.
{{ baton.incremental('trace_id') }}

with spans as (
    select * from {{ baton.changed(ref('baton', 'stg_spans')) }}
    where kind in ('tool', 'handoff') or handoff_to is not null
),

payloads as (
    select * from {{ baton.changed(ref('baton', 'stg_span_payloads')) }}
),

tool_names as (
    select
        tool_name,
        {{ baton.category('tool_name') }} as tool
    from spans
    group by tool_name
),

matches as (
    select
        tool_names.tool_name,
        listed.receiver_path,
        listed.receiver_kind,
        listed.handoff_type,
        listed.content_path,
        listed.is_shipped,
        coalesce(
            listed.receiver,
            case when listed.is_prefix then substr(tool_names.tool, length(listed.tool) + 1) end
        ) as receiver,
        row_number() over (
            partition by tool_names.tool_name
            order by listed.is_prefix asc, length(listed.tool) desc, listed.is_shipped asc
        ) as closeness
    from tool_names
    inner join {{ ref('baton', 'stg_handoff_tools') }} as listed
        on tool_names.tool = listed.tool
            or (listed.is_prefix and left(tool_names.tool, length(listed.tool)) = listed.tool)
),

tools as (
    select * from matches
    where closeness = 1 and coalesce(handoff_type, '') != 'none'
)

select
    spans.trace_id,
    spans.span_id,
    case
        when spans.handoff_to is not null then 'attribute'
        when not tools.is_shipped then 'team_tool'
        when spans.kind = 'handoff' then 'handoff_span'
        else 'framework_tool'
    end as detected_by,
    coalesce(
        payloads.handoff_from,
        payloads.source_agent,
        case
            when spans.kind = 'handoff'
                then {{ baton.json_text('payloads.arguments', 'from_agent') }}
        end
    ) as sender,
    coalesce(
        spans.handoff_to,
        {{ baton.json_text_at('payloads.arguments', 'tools.receiver_path') }},
        case when not tools.is_shipped then tools.receiver end,
        nullif(payloads.target_agent, 'unknown'),
        tools.receiver,
        case
            when spans.kind = 'handoff'
                then
                    coalesce(
                        {{ baton.json_text('payloads.result', 'to_agent') }},
                        {{ baton.regex_extract('spans.name', '^handoff to (.+)') }}
                    )
        end,
        -- A person leaves no span to infer a name from.
        case when tools.receiver_kind = 'human' then 'human' end
    ) as receiver,
    coalesce({{ baton.category('payloads.handoff_to_kind') }}, tools.receiver_kind)
        as receiver_kind,
    coalesce({{ baton.category('payloads.handoff_type') }}, tools.handoff_type) as handoff_type,
    coalesce(
        payloads.handoff_content,
        {{ baton.json_text_at('payloads.arguments', 'tools.content_path') }}
    ) as content,
    case when tools.tool_name is not null and tools.content_path is null then payloads.arguments end
        as arguments,
    payloads.is_partial
from spans
left join payloads on spans.trace_id = payloads.trace_id and spans.span_id = payloads.span_id
left join tools on spans.tool_name = tools.tool_name
where (spans.handoff_to is not null or spans.kind = 'handoff' or tools.tool_name is not null)
    -- A page that failed reached nobody: it is a tool error, not a hand-off. An agent may have
    -- handed off before it failed.
    and (
        spans.kind in ('agent', 'workflow')
        or not (spans.is_error or coalesce(payloads.is_error, false))
    )
