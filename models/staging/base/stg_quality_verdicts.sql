-- One row per data-quality check that was judged.
select * from {{ source('raw', 'quality_verdicts') }}
