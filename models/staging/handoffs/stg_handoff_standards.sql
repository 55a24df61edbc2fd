-- One row per standard and item that it wants in a hand-off.
with standards as (
    select * from {{ ref('baton', 'setting_handoff_standards') }}
)

select distinct
    {{ baton.category('standard') }} as standard,
    {{ baton.category('item') }} as item
from standards
