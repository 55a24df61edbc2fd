-- One row per choice of the Release filter.
select subject as release, position from {{ say.subjects() }}
