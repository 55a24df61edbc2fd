-- One row per encounter, as the last of its rows has it. An id is two encounters only where both
-- the patient and the dates differ, and then each takes the id `id/patient`.
{% set cells = [
    'admitted_at', 'admitted_at_offset', 'discharged_at', 'discharged_at_offset',
    'encounter_class', 'disposition', 'planned', 'facility', 'unit', 'payer', 'diagnoses',
    'loaded_at'
] %}
{% set of_tables_only = ['risk_band', 'part_of', 'source_version', 'extra'] %}

with filed as (
    {{ baton.row_versions('encounters') }}
),

landed as (
    select
        filed.encounter_id,
        coalesce(merges.person_id, filed.patient_id) as patient_id,
        {% for column in cells + of_tables_only %}
            filed.{{ column }},
        {% endfor %}
        coalesce(filed.is_deleted, false) as is_deleted,
        filed.load_order,
        filed.recency
    from filed
    left join {{ ref('baton', 'stg_patient_merges') }} as merges
        on filed.patient_id = merges.patient_id
    union all
    select
        encounter_id,
        patient_id,
        {% for column in cells %}
            {{ column }},
        {% endfor %}
        {% for column in of_tables_only %}
            cast(null as string) as {{ column }},
        {% endfor %}
        is_deleted,
        load_order,
        1 as recency
    from {{ ref('baton', 'stg_adt_visits') }}
    where admitted_at is not null or is_deleted
),

-- The source's versions rank rows that all have one. A row with none overrules those before it.
eras as (
    select
        *,
        cast(admitted_at as date) as first_day,
        cast(discharged_at as date) as last_day,
        count(case when source_version is null then 1 end) over (
            partition by encounter_id order by load_order asc, recency desc, patient_id asc
            rows unbounded preceding
        ) as era
    from landed
),

placed as (
    select
        *,
        row_number() over (
            partition by encounter_id
            order by
                era asc, source_version asc nulls first, load_order asc, recency desc,
                patient_id asc
        ) as place,
        bool_or(not is_deleted) over (partition by encounter_id, patient_id) as has_own_row
    from eras
),

-- A nightly extract repeats its rows, and only the last of each sort need be compared.
ranked as (
    select
        *,
        max(place) over (partition by encounter_id, patient_id, first_day, last_day, is_deleted)
            as last_place
    from placed
),

candidates as (
    select * from ranked
    where place = last_place
),

standing as (
    select
        candidates.*,
        count(*) over (partition by candidates.encounter_id) > 1 as is_shared
    from candidates
    left join candidates as later
        on candidates.encounter_id = later.encounter_id
            and candidates.place < later.place
            and not coalesce(
                candidates.patient_id != later.patient_id and (
                    candidates.first_day != later.first_day
                    or candidates.last_day != later.last_day
                    or (later.is_deleted and later.has_own_row)
                ),
                false
            )
    where later.encounter_id is null
        and not candidates.is_deleted
        and candidates.patient_id is not null
)

select
    case when is_shared then encounter_id || '/' || patient_id else encounter_id end
        as encounter_id,
    case when is_shared then encounter_id end as shared_id,
    patient_id,
    {{ (cells + ['risk_band', 'part_of', 'extra']) | join(',\n    ') }}
from standing
