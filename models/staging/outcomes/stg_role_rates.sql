-- One row per role that has a rate.
with rates as (
    {{ baton.rows_by_spelling(ref('baton', 'setting_role_rates'), 'role') }}
)

select
    spelling_key,
    {{ baton.category('role') }} as role,
    hourly_cost,
    is_default
from rates
