-- One row per visit in HL7 messages: its events applied in the order that their sender recorded.
{% set carried = ['disposition', 'planned', 'facility', 'unit', 'payer', 'diagnoses'] %}
{% set undone_by = {
    'admitted_at': "('A11')", 'discharged_at': "('A11', 'A13')", 'disposition': "('A11', 'A13')"
} %}

with messages as (
    {{ baton.latest_rows('adt_events') }}
),

renames as (
    select
        encounter_id,
        max_by(renamed_to, message_at) as renamed_to
    from messages
    where renamed_to is not null
    group by encounter_id
),

events as (
    select
        messages.*,
        coalesce(thrice.renamed_to, twice.renamed_to, once.renamed_to, messages.encounter_id)
            as visit_id,
        coalesce(merges.person_id, messages.patient_id) as person_id,
        messages.trigger_event in ('A01', 'A04') as begins,
        -- A pre-admission's dates are only expected.
        messages.trigger_event in ('A05', 'A38') as is_planning,
        row_number() over (
            order by
                {{ baton.utc_time('messages.message_at', 'settings.time_zone') }},
                try_cast(messages.message_id as decimal(38, 0)),
                messages.trigger_event not in ('A01', 'A04', 'A05'),
                messages.trigger_event in ('A11', 'A13'),
                messages.message_id,
                messages.trigger_event
        ) as place
    from messages
    cross join {{ ref('baton', 'stg_settings') }} as settings
    left join renames as once on messages.encounter_id = once.encounter_id
    left join renames as twice on once.renamed_to = twice.encounter_id
    left join renames as thrice on twice.renamed_to = thrice.encounter_id
    left join {{ ref('baton', 'stg_patient_merges') }} as merges
        on messages.patient_id = merges.patient_id
),

-- Two senders may give one number to different patients' visits.
shared as (
    select visit_id from events
    where begins
    group by visit_id
    having count(distinct person_id) > 1
        and count(distinct cast(coalesce(admitted_at, message_at) as date)) > 1
),

-- What an event implies stands in for a field that it left empty.
implied as (
    select
        events.*,
        case when shared.visit_id is not null then events.person_id end as owner_id,
        coalesce(events.happened_at, events.message_at) as event_at,
        case
            when events.happened_at is null then events.message_at_offset
            else events.happened_at_offset
        end as event_at_offset,
        case
            when events.is_planning then null
            when events.encounter_class is not null then events.encounter_class
            when events.trigger_event in ('A01', 'A06') then 'inpatient'
            when events.trigger_event in ('A04', 'A07') then 'outpatient'
        end as visit_class
    from events
    left join shared on events.visit_id = shared.visit_id
),

-- For each column, the place of the last event that filled it or emptied it.
marked as (
    select
        *,
        {% for column in ['admitted_at', 'discharged_at'] + carried %}
            max(case
                when {{ column }} is not null{{ ' and not is_planning' if column in undone_by }}
                    or contains(emptied_columns, '{{ column }}')
                    {{ 'or trigger_event in ' ~ undone_by[column] if column in undone_by }}
                    then place
            end) over visit as {{ column }}_place,
        {% endfor %}
        max(case when begins then place end) over visit as begun_place,
        max(case when trigger_event = 'A03' then place end) over visit as ended_place,
        max(case when trigger_event = 'A11' then place end) over visit as cancelled_place,
        max(case when trigger_event in ('A11', 'A13') then place end) over visit as reopened_place
    from implied
    window visit as (partition by visit_id, owner_id)
),

visits as (
    select
        visit_id,
        {{ baton.first_known('person_id', '-place') }} as patient_id,
        {{ baton.first_known('visit_class', '-place') }} as encounter_class,
        {% for column in ['admitted_at', 'admitted_at_offset', 'discharged_at', 'discharged_at_offset'] + carried %}
            {% set field = column.removesuffix('_offset') %}
            max(case
                when place = {{ field }}_place
                    {{ 'and trigger_event not in ' ~ undone_by[field] if field in undone_by }}
                    then {{ column }}
            end) as {{ column }},
        {% endfor %}
        {% for suffix in ['', '_offset'] %}
            max(case when place = begun_place then event_at{{ suffix }} end) as begun_at{{ suffix }},
            max(case
                when place = ended_place and place > coalesce(reopened_place, 0)
                    and place >= coalesce(discharged_at_place, 0) then event_at{{ suffix }}
            end) as ended_at{{ suffix }},
        {% endfor %}
        coalesce(
            max(cancelled_place) > coalesce(greatest(max(begun_place), max(ended_place)), 0), false
        ) as is_cancelled,
        bool_or(is_planning) and not bool_or(begins or trigger_event in ('A02', 'A03', 'A06'))
            as is_only_planned,
        max(load_order) as load_order,
        max(loaded_at) as loaded_at
    from marked
    group by visit_id, owner_id
)

select
    visit_id as encounter_id,
    patient_id,
    {% for column, event in [('admitted_at', 'begun_at'), ('discharged_at', 'ended_at')] %}
        coalesce({{ column }}, {{ event }}) as {{ column }},
        case when {{ column }} is null then {{ event }}_offset else {{ column }}_offset end
            as {{ column }}_offset,
    {% endfor %}
    coalesce(encounter_class, 'unknown') as encounter_class,
    {{ carried | join(',\n    ') }},
    is_cancelled as is_deleted,
    load_order,
    loaded_at
from visits
where not is_only_planned
