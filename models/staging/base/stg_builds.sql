-- One row per build. The latest, while it runs, counts as good: it is read only if it is.
select
    build_id,
    started_at,
    case
        when status = 'running' and started_at = max(started_at) over () then 'good'
        else status
    end as status
from {{ source('raw', 'builds') }}
