-- One row per episode that has expected tools: how its calls match them, by name alone.
{{ baton.incremental('episode_id') }}

with episodes as (
    select
        episode_id,
        {{ baton.json_items('expected_tools') }} as tools
    from {{ baton.changed(ref('baton', 'core_episodes')) }}
    where expected_tools is not null
),

spans as (
    select * from {{ baton.changed(ref('baton', 'core_spans')) }}
),

expected as (
    select
        episodes.episode_id,
        listed.place,
        {{ baton.category('listed.element') }} as tool
    from episodes
    {{ baton.join_elements('episodes.tools', 'listed') }}
),

-- A tool goes by a number from here on: the first place at which it is expected.
tools as (
    select
        episode_id,
        tool,
        cast(min(place) as bigint) as tool_number,
        count(*) as times_expected
    from expected
    group by episode_id, tool
),

calls as (
    select
        spans.episode_id,
        tools.times_expected,
        coalesce(tools.tool_number, 0) as tool_number,
        row_number() over (
            partition by spans.episode_id
            order by spans.started_at, spans.ended_at, spans.trace_id, spans.span_id
        ) as place,
        row_number() over (
            partition by spans.episode_id, tools.tool_number
            order by spans.started_at, spans.trace_id, spans.span_id
        ) as nth_call
    from spans
    inner join episodes on spans.episode_id = episodes.episode_id
    left join tools
        on spans.episode_id = tools.episode_id
            and {{ baton.category('spans.tool_name') }} = tools.tool
    -- A hand-off made through a tool is a call only where that tool is expected.
    where spans.is_tool_call or (spans.is_handoff and tools.tool is not null)
),

wanted as (
    select
        expected.episode_id,
        count(*) as expected_calls,
        {{ baton.list_in_order('tools.tool_number', 'expected.place') }} as tool_numbers
    from expected
    inner join tools on expected.episode_id = tools.episode_id and expected.tool = tools.tool
    group by expected.episode_id
),

made as (
    select
        episode_id,
        count(*) as calls,
        count(case when nth_call <= times_expected then 1 end) as matched_calls,
        {{ baton.list_in_order('tool_number', 'place') }} as tool_numbers
    from calls
    group by episode_id
)

select
    episodes.episode_id,
    coalesce(wanted.expected_calls, 0) as expected_calls,
    coalesce(made.calls, 0) as calls,
    coalesce(made.matched_calls, 0) as matched_calls,
    coalesce(
        {{ baton.found_in_order('made.tool_numbers', 'wanted.tool_numbers') }},  -- noqa: PRS
        0
    ) as calls_in_order
from episodes
left join wanted on episodes.episode_id = wanted.episode_id
left join made on episodes.episode_id = made.episode_id
