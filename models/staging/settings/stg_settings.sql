-- One row, with a typed column for each single-valued setting. Models cross join it.
with settings as (
    select * from {{ ref('baton', 'setting_settings') }}
)

select {{ baton.setting_columns('settings') }}
from settings
