-- One row per load.
select
    load_id,
    load_order,
    path,
    sha256,
    options,
    format,
    kinds,
    rows_loaded,
    rows_rejected,
    loaded_at,
    is_synthetic
from {{ source('raw', 'loads') }}
