-- One row per unit of a roll-out. Of two spellings of one unit, the later row stands.
with latest as (
    {{ baton.latest_rows('rollouts') }}
),

spelled as (
    select
        *,
        {{ baton.spelling('unit') }} as unit_key,
        row_number() over (
            partition by {{ baton.spelling('unit') }} order by load_order desc, line desc
        ) as preference
    from latest
)

select
    unit_key,
    trim(unit) as unit,
    trim(arm) as arm,
    started_on
from spelled
where preference = 1
