-- One row per keyed hash of a record number that is known, from the tables or from the traces.
with numbers as (
    {% for id in ['patient_id', 'encounter_id'] %}
        select {{ baton.explode(baton.record_numbers(id)) }} as record_number
        from {{ ref('baton', 'int_episode_descriptions') }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select {{ baton.pseudonym('numbers.record_number', 'warehouse.secret') }} as number_hash
from numbers
cross join {{ ref('baton', 'stg_warehouse') }} as warehouse
union distinct
select number_hash from {{ ref('baton', 'stg_record_numbers') }}
