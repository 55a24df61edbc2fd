-- One row per release that the user put in an arm.
with release_arms as (
    {{ baton.rows_by_spelling(ref('baton', 'setting_release_arms'), 'release') }}
)

select
    spelling_key,
    trim(arm) as arm
from release_arms
