-- One row per row of a setting that a user loaded.
select * from {{ source('raw', 'overrides') }}
