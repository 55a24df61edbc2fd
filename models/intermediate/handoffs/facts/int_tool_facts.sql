-- One row per fact that an agent read in a tool's result, by the setting tool_facts.
{{ baton.incremental('episode_id') }}

with tool_calls as (
    select * from {{ baton.changed(ref('baton', 'core_tool_calls')) }}
),

places as (
    select * from {{ ref('baton', 'stg_tool_facts') }}
),

results as (
    select
        tool_calls.episode_id,
        coalesce(tool_calls.ended_at, tool_calls.started_at) as known_at,
        places.item,
        places.path,
        places.entry_path,
        places.name,
        places.name_path,
        places.value_path,
        tool_calls.result
    from tool_calls
    inner join places on {{ baton.category('tool_calls.tool_name') }} = places.tool
    where not tool_calls.is_error
),

unwrapped as (
    select
        *,
        -- A result may come wrapped in a text block, as from an MCP server, or quoted once more.
        coalesce(
            {{ baton.json_text_at('result', "'$[0].text'") }},
            {{ baton.json_text('result', 'content[0].text') }},
            {{ baton.json_text('result', 'content') }},
            {{ baton.json_text_at('result', "'$'") }},
            result
        ) as payload
    from results
),

found as (
    select
        *,
        case
            when path is null then payload
            else coalesce(
                    {{ baton.json_text_at('result', 'path') }},
                    {{ baton.json_text_at('payload', 'path') }}
                )
        end as found_text
    from unwrapped
),

entries as (
    select
        found.episode_id,
        found.known_at,
        found.item,
        found.name,
        found.name_path,
        found.value_path,
        case
            when found.entry_path is null then listed.element
            else {{ baton.json_text_at('listed.element', 'found.entry_path') }}
        end as entry,
        listed.place
    from found
    {{ baton.join_elements(baton.json_items('found.found_text'), 'listed') }}
    union all
    select
        episode_id,
        known_at,
        item,
        name,
        name_path,
        value_path,
        found_text as entry,
        1 as place
    from found
    where found_text not like '[%'
),

facts as (
    select
        episode_id,
        item,
        case
            when name_path is not null then {{ baton.json_text_at('entry', 'name_path') }}
            else coalesce(name, entry)
        end as fact_name,
        case
            when value_path is not null then {{ baton.json_text_at('entry', 'value_path') }}
            when name is not null then entry
        end as value,
        name is not null as needs_value,
        known_at,
        place
    from entries
)

select
    episode_id,
    item,
    fact_name as name,
    nullif(trim(value), '') as value,
    known_at,
    place
from facts
where trim(fact_name) != '' and (trim(value) != '' or not needs_value)
