-- One row per episode and fact that holds for it, as written, from any source.
{{ baton.watched() }}

{% set columns = 'facts.item, facts.name, facts.value, facts.known_at, facts.ended_at,
        facts.load_order, facts.line, \'loaded\' as fact_source' %}

with facts as (
    select * from {{ ref('baton', 'stg_facts') }}
),

stay_encounters as (
    select * from {{ ref('baton', 'core_stay_encounters') }}
),

inpatients as (
    select distinct patient_id from stay_encounters
),

episodes as (
    select
        episodes.episode_id,
        episodes.replayed_id,
        episodes.encounter_id,
        coalesce(episodes.patient_id, encounters.patient_id) as patient_id,
        discharges.stay_id
    from {{ ref('baton', 'core_episodes') }} as episodes
    left join {{ ref('baton', 'stg_encounters') }} as encounters
        on episodes.encounter_id = encounters.encounter_id
    left join {{ ref('baton', 'core_episode_stays') }} as discharges
        on episodes.episode_id = discharges.episode_id
),

wider_facts as (
    select
        facts.*,
        coalesce(stay_encounters.stay_id, latest.stay_id) as stay_id,
        -- With no time, or no discharge that it could belong to, a fact stays with the patient.
        facts.is_standing or (
            facts.encounter_id is null and (facts.known_at is null or inpatients.patient_id is null)
        ) as is_lifelong
    from facts
    left join stay_encounters on facts.encounter_id = stay_encounters.encounter_id
    left join inpatients on facts.patient_id = inpatients.patient_id
    {{ baton.join_latest_discharge('facts.patient_id', 'facts.known_at', 'latest') }}
    where facts.episode_id is null
)

select
    episodes.episode_id,
    {{ columns }}
from facts
inner join episodes on facts.episode_id = episodes.episode_id
union distinct
select
    episodes.episode_id,
    {{ columns }}
from facts
inner join episodes on facts.episode_id = episodes.replayed_id
{% for link in ['encounter_id', 'stay_id', 'patient_id'] %}
    union distinct
    select
        episodes.episode_id,
        {{ columns }}
    from wider_facts as facts
    inner join episodes on facts.{{ link }} = episodes.{{ link }}
    {% if link == 'stay_id' %}
        -- What held before a transfer need not hold after it.
        where facts.encounter_id is null or episodes.encounter_id is null
    {% elif link == 'patient_id' %}
        where facts.is_lifelong
    {% endif %}
{% endfor %}
union distinct
select
    episode_id,
    item,
    name,
    value,
    known_at,
    null as ended_at,
    0 as load_order,
    place as line,
    'tool_facts' as fact_source
from {{ ref('baton', 'int_tool_facts') }}
