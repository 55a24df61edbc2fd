-- One row per choice of the Facility filter.
select slice as facility from {{ schema }}.kpi_outcomes_totals where dimension = 'facility'
union
select slice from {{ schema }}.kpi_slices where dimension = 'facility'
