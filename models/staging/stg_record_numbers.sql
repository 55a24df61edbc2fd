-- One row per keyed hash of a record number that any table holds, or held before `baton forget`.
{#- The loop below finds these too late for dbt's graph, by which a build selects. #}
{% for name in [
    'adt_events', 'audit_log', 'diagnoses', 'encounters', 'enrollments', 'episodes', 'facts',
    'procedures', 'work'
] %}
-- depends_on: {{ source('raw', name) }}
{% endfor %}

with ids as (
    select patient_id as id from {{ source('raw', 'patients') }}
    {% for table in (baton.raw_sources() if execute else []) %}
        {% for column in ['patient_id', 'encounter_id', 'merged_into'] if column in table.columns %}
            union distinct
            select {{ column }} as id from {{ table.relation_name }}
        {% endfor %}
    {% endfor %}
),

numbers as (
    select {{ baton.explode(baton.record_numbers('id')) }} as record_number from ids
)

select {{ baton.pseudonym('numbers.record_number', 'warehouse.secret') }} as number_hash
from numbers
cross join {{ ref('baton', 'stg_warehouse') }} as warehouse
union distinct
select id_hash as number_hash from {{ source('raw', 'forgotten') }}
where kind in ('patient_id', 'encounter_id', 'text')
