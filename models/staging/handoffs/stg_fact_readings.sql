-- One row per content, fact and kind of reader: the latest reading that came to a verdict.
with latest as (
    {{ baton.latest_rows('fact_readings') }}
),

ranked as (
    select
        *,
        row_number() over (
            partition by reading_key, reader_kind
            order by fate = 'unsure', load_order desc, line desc
        ) as preference
    from latest
)

select
    reading_key,
    reader_kind as kind,
    -- A person's name goes no further.
    case when reader_kind = 'model' then reader end as reader,
    fate,
    quote
from ranked
where preference = 1
