-- One row per row of a setting that a user loaded.
select
    load_id,
    line,
    setting,
    cells,
    is_deleted
from {{ source('raw', 'overrides') }}
