-- One row per activity that has a standard time.
with standards as (
    {{ baton.rows_by_spelling(ref('baton', 'setting_standard_minutes'), 'activity') }}
)

select
    spelling_key,
    minutes
from standards
