-- One row per Charlson condition and ICD prefix.
with conditions as (
    select * from {{ ref('baton', 'setting_charlson_codes') }}
)

select
    coalesce(conditions.family, conditions.condition) as family,
    conditions.points,
    conditions.icd_version,
    {{ baton.icd_code('listed.element') }} as prefix
from conditions
{{ baton.join_elements(baton.regex_split('conditions.prefixes', '[|]'), 'listed') }}
