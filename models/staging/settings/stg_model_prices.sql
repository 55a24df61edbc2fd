-- One row per priced model.
with prices as (
    select * from {{ ref('baton', 'setting_model_prices') }}
)

select
    lower(model) as model,
    input_per_million,
    output_per_million,
    coalesce(cached_input_per_million, input_per_million) as cached_input_per_million,
    cache_write_per_million
from prices
