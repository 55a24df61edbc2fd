-- One row per hand-off tool, or per prefix of such tools' names.
with tools as (
    select * from {{ ref('baton', 'setting_handoff_tools') }}
)

select
    {{ baton.category("replace(tool, '*', '')") }} as tool,
    tool like '%*' as is_prefix,
    receiver,
    {{ baton.json_path('receiver_argument') }} as receiver_path,
    receiver_kind,
    handoff_type,
    {{ baton.json_path('content_argument') }} as content_path,
    -- Not `is_default`: a filled-in template restates the frameworks' rows.
    tool in (select shipped.tool from {{ ref('baton', 'default_handoff_tools') }} as shipped)
        as is_shipped
from tools
