-- One row per place where traces hold a patient's or an encounter's id.
with sources as (
    select * from {{ ref('baton', 'setting_id_sources') }}
)

select
    id,
    found_in,
    name,
    {{ baton.json_path('path') }} as path,
    pattern
from sources
