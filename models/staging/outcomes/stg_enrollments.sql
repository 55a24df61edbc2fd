-- One row per enrolled encounter.
with enrollments as (
    {{ baton.latest_rows('enrollments') }}
)

select
    encounter_id,
    trim(arm) as arm,
    coalesce(assignment, 'observational') as assignment,
    {{ baton.category('risk_band') }} as risk_band,
    {{ baton.spelling('cluster') }} as cluster
from enrollments
