-- One row per tool and place in its result where facts stand.
with places as (
    select * from {{ ref('baton', 'setting_tool_facts') }}
)

select
    {{ baton.category('tool') }} as tool,
    {{ baton.category('item') }} as item,
    name,
    -- `$.orders[*].drug` is the list `$.orders` and, in each of its entries, `$.drug`.
    {{ baton.regex_replace('path', '\\[\\*\\].*', '') }} as path,
    '$' || {{ baton.regex_extract('path', '\\[\\*\\](.+)') }} as entry_path,
    name_path,
    value_path
from places
