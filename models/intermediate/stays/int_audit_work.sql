-- One row per discharge, role and activity: the time that the audit log shows on it, from the day
-- of discharge to the end of its link window. Users' ids stop here.
{% set gaps = {
    'minutes': 'settings.audit_gap_minutes', 'minutes_at_short_gap': 1.5, 'minutes_at_long_gap': 10
} %}
{% set bar = '\\s*\\|\\s*' %}

with events as (
    select * from {{ ref('baton', 'stg_audit_log') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

working_week as (
    {{ baton.working_week() }}
),

discharges as (
    select
        *,
        lead(discharged_on) over (partition by patient_id order by discharged_at, stay_id)
            as next_discharged_on
    from {{ ref('baton', 'core_stays') }}
    where discharged_at is not null
),

-- An event on a visit that is no stay, such as a call, is work on that visit's patient.
owned as (
    select
        events.role,
        events.activity,
        events.occurred_at,
        events.occurred_at_local,
        events.minutes_to_next,
        stay_encounters.stay_id,
        coalesce(encounters.patient_id, events.patient_id) as patient_id
    from events
    left join {{ ref('baton', 'stg_encounters') }} as encounters
        on events.encounter_id = encounters.encounter_id
    left join {{ ref('baton', 'core_stay_encounters') }} as stay_encounters
        on events.encounter_id = stay_encounters.encounter_id
),

timed as (
    select
        discharges.stay_id,
        owned.role,
        owned.activity,
        {% for name, gap in gaps.items() %}
            case when owned.minutes_to_next <= {{ gap }} then owned.minutes_to_next else 0 end
                as {{ name }},
        {% endfor %}
        {{ baton.minute_of_week('owned.occurred_at_local') }} as starts
    from owned
    cross join settings
    inner join discharges
        on owned.patient_id = discharges.patient_id
            and cast(owned.occurred_at_local as date) >= discharges.discharged_on
            and owned.occurred_at <= discharges.link_window_ends_at
    where
        coalesce(
            owned.stay_id = discharges.stay_id,
            cast(owned.occurred_at_local as date) < discharges.next_discharged_on,
            true
        )
),

-- Spellings are settled after the sum, on far fewer rows.
summed as (
    select
        timed.stay_id,
        timed.role,
        timed.activity,
        {% for name in gaps %}
            sum(timed.{{ name }}) as {{ name }},
        {% endfor %}
        sum({{ baton.after_hours_minutes('timed.starts', 'timed.minutes') }}) as after_hours_minutes
    from timed
    cross join working_week
    group by timed.stay_id, timed.role, timed.activity
),

wanted as (
    select
        '|' || {{ baton.category(baton.regex_replace('audit_roles', bar, '|')) }} || '|'
            as audit_roles,
        '|' || {{ baton.category(baton.regex_replace('audit_activities', bar, '|')) }} || '|'
            as audit_activities
    from settings
),

spelled as (
    select
        stay_id,
        {{ baton.category('role') }} as role,
        coalesce({{ baton.category('activity') }}, 'health_record') as activity,
        {{ gaps | join(', ') }},
        after_hours_minutes
    from summed
)

select
    spelled.stay_id,
    spelled.role,
    spelled.activity,
    {% for name in gaps %}
        sum(spelled.{{ name }}) as {{ name }},
    {% endfor %}
    sum(spelled.after_hours_minutes) as after_hours_minutes
from spelled
cross join wanted
where (wanted.audit_roles is null or contains(wanted.audit_roles, '|' || spelled.role || '|'))
    and (
        wanted.audit_activities is null
        or contains(wanted.audit_activities, '|' || spelled.activity || '|')
    )
group by spelled.stay_id, spelled.role, spelled.activity
