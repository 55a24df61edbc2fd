-- One row per release that the user put in an arm.
with named as (
    select
        {{ baton.masked('release', 'stg_record_numbers') }} as release,
        {{ baton.masked('arm', 'stg_record_numbers') }} as arm,
        is_default
    from {{ ref('baton', 'setting_release_arms') }}
),

release_arms as (
    {{ baton.rows_by_spelling('named', 'release') }}
)

select
    spelling_key,
    trim(arm) as arm
from release_arms
