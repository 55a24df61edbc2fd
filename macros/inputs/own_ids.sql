{#
    Follows a FROM item that has `patient_id` and `encounter_id` as they were written. Its person is
    then `own_patient_id`, and `own_encounter_id` is that person's share of an id that two have.
#}
{% macro join_own_ids(rows) -%}
    left join {{ ref("baton", "stg_patient_merges") }} as merges on {{ rows }}.patient_id = merges.patient_id
    left join {{ ref("baton", "stg_encounter_rows") }} as shared
        on {{ rows }}.encounter_id = shared.shared_id and {{ baton.own_patient_id(rows) }} = shared.patient_id
{%- endmacro %}


{% macro own_patient_id(rows) -%}
    coalesce(merges.person_id, {{ rows }}.patient_id)
{%- endmacro %}


{% macro own_encounter_id(rows) -%}
    coalesce(shared.encounter_id, {{ rows }}.encounter_id)
{%- endmacro %}
