-- One row per stay: whether it was planned, by its flag or by CMS's rule, and whether CMS leaves it
-- out. Its first encounter says whether it was planned, and the one that ends last what it was for.
with lists as (
    select * from {{ ref('baton', 'stg_value_sets') }}
),

stay_encounters as (
    select * from {{ ref('baton', 'core_stay_encounters') }}
),

loaded as (
    select
        count(case when value_set = 'always_planned_diagnosis_ccs' then 1 end) > 0
        and count(case when value_set = 'always_planned_procedure_ccs' then 1 end) > 0
        and count(case when value_set = 'potentially_planned_procedure_ccs' then 1 end) > 0
        and count(case when value_set = 'acute_diagnosis_ccs' then 1 end) > 0
        and count(case when value_set like 'ccs_of%diagnoses' then 1 end) > 0
        and count(case when value_set like 'ccs_of%procedures' then 1 end) > 0 as has_rule,
        count(case when value_set = 'excluded_diagnosis_ccs' then 1 end) > 0 as has_exclusions
    from lists
),

chosen as (
    select
        settings.planned_rule as asked,
        case
            when not loaded.has_rule then 'flag'
            when settings.planned_rule = 'cms_with_exclusions' and not loaded.has_exclusions
                then 'flag'
            else settings.planned_rule
        end as planned_rule
    from {{ ref('baton', 'stg_settings') }} as settings
    cross join loaded
),

codes as (
    select
        encounter_id,
        'diagnoses' as kind,
        code,
        icd_version
    from {{ ref('baton', 'stg_diagnoses') }}
    where is_principal
    union all
    select
        encounter_id,
        'procedures' as kind,
        code,
        icd_version
    from {{ ref('baton', 'stg_procedures') }}
),

mapped as (
    select
        codes.*,
        lists.ccs,
        case codes.kind when 'diagnoses' then '%diagnosis' else '%procedure' end as pattern
    from codes
    inner join chosen on chosen.planned_rule != 'flag'
    left join lists
        on 'ccs_of_icd' || cast(codes.icd_version as string) || '_' || codes.kind = lists.value_set
            and codes.code = lists.code
),

findings as (
    select
        mapped.encounter_id,
        lists.value_set as finding
    from mapped
    inner join lists on mapped.ccs = lists.code
    where lists.value_set like mapped.pattern || '_ccs'
    union all
    select
        mapped.encounter_id,
        lists.value_set as finding
    from mapped
    inner join lists on mapped.code = lists.code
    where mapped.icd_version = 10 and lists.value_set like mapped.pattern || '_icd10'
    union all
    select
        encounter_id,
        kind as finding
    from mapped
    union all
    select
        encounter_id,
        'unknown' as finding
    from mapped
    where ccs is null
),

coded as (
    select
        stay_encounters.stay_id,
        {% for name, pattern in {
            'has_diagnosis': 'diagnoses',
            'has_procedure': 'procedures',
            'has_unknown_code': 'unknown',
            'always_planned_procedure': 'always_planned_procedure%',
            'always_planned_diagnosis': 'always_planned_diagnosis%',
            'potentially_planned_procedure': 'potentially_planned%',
            'is_acute': 'acute%',
        }.items() %}
            bool_or(stay_encounters.place = 1 and findings.finding like '{{ pattern }}')
                as {{ name }},
        {% endfor %}
        bool_or(stay_encounters.place_from_end = 1 and findings.finding like 'excluded%')
            as is_excluded
    from stay_encounters
    inner join findings on stay_encounters.encounter_id = findings.encounter_id
    group by stay_encounters.stay_id
),

judged as (
    select
        stays.stay_id,
        stays.patient_id,
        stays.admitted_at,
        chosen.planned_rule,
        chosen.planned_rule != chosen.asked as lacks_lists,
        coalesce(coded.has_diagnosis or coded.has_procedure, false) as is_coded,
        chosen.planned_rule != 'flag' and not coalesce(coded.has_diagnosis, false) as is_uncoded,
        coalesce(coded.has_procedure, false) as has_procedure,
        coalesce(coded.has_unknown_code, false) as has_unknown_code,
        coalesce(chosen.planned_rule = 'cms_with_exclusions' and coded.is_excluded, false)
            as is_excluded,
        case
            when coded.always_planned_procedure then 'always_planned_procedure'
            when coded.always_planned_diagnosis then 'always_planned_diagnosis'
            when coded.potentially_planned_procedure and not coded.is_acute
                then 'potentially_planned_procedure'
            when coded.has_diagnosis or coded.has_procedure then null
            when stays.planned then 'flag'
        end as planned_by
    from {{ ref('baton', 'core_stays') }} as stays
    cross join chosen
    left join coded on stays.stay_id = coded.stay_id
)

select
    stay_id,
    planned_rule,
    lacks_lists,
    is_uncoded,
    has_procedure,
    has_unknown_code,
    is_excluded,
    lead(is_coded) over (partition by patient_id order by admitted_at, stay_id) as next_is_coded,
    lead(planned_by) over (partition by patient_id order by admitted_at, stay_id) as next_planned_by
from judged
