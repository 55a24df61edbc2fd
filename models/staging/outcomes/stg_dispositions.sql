-- One row per spelling of a discharge disposition.
with dispositions as (
    {{ baton.rows_by_spelling(ref('baton', 'setting_dispositions'), 'spelling') }}
)

select
    spelling_key,
    disposition
from dispositions
