-- Exactly one row, even before the first load.
select max(secret) as secret from {{ source('raw', 'warehouse') }}
