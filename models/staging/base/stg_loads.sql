-- One row per load.
select * from {{ source('raw', 'loads') }}
