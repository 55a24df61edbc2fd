-- One row per spelling of an encounter class.
with classes as (
    {{ baton.rows_by_spelling(ref('baton', 'setting_encounter_classes'), 'spelling') }}
)

select
    spelling_key,
    encounter_class
from classes
