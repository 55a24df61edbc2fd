-- One row per refused file or failure to publish. The file's name and the cause stay in raw.
select
    incident_id,
    kind,
    began_at,
    ended_at
from {{ source('raw', 'incidents') }}
