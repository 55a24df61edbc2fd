-- One row per list and code. A CCS category is a number, however it was padded.
with latest as (
    {{ baton.latest_rows('value_sets') }}
),

written as (
    select
        value_set,
        case
            when value_set like '%ccs' then {{ baton.spelling('code') }}
            else {{ baton.icd_code('code') }}
        end as code,
        ccs
    from latest
)

select
    value_set,
    code,
    cast(max(ccs) as string) as ccs
from written
group by value_set, code
