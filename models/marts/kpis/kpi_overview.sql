-- One row per release, and per arm that has none, with the overall light and the report's answers.
{% set harm = "case kpi
    when 'baton_loss_rate' then 'lost hand-offs'
    when 'missed_escalation_rate' then 'missed escalations'
    when 'safety_rate' then 'unsafe contacts'
    when 'unsafe_advice_rate' then 'replies with unsafe advice'
    when 'invented_fact_rate' then 'invented facts'
end" %}
{# The others' targets are so strict that they stay open for hundreds of flawless episodes. #}
{% set watched = ('baton_loss_rate', 'missed_escalation_rate') %}

with releases as (
    select
        release,
        -- Production speaks for a release once it has any.
        min(setting) as setting,
        min(started_at) as first_seen_at
    from {{ ref('baton', 'core_episodes') }}
    group by release
),

arm_names as (
    select * from {{ ref('baton', 'int_arm_names') }}
),

minutes as (
    select * from {{ ref('baton', 'kpi_minutes_saved') }}
),

arms as (
    select * from {{ ref('baton', 'int_arms') }}
),

statuses as (
    {{ baton.leading_scores() }}
),

scores as (
    select
        release,
        setting,
        {% for name, kpi in [
            ('closing', 'closed_without_second_call_rate'), ('losing', 'baton_loss_rate'),
            ('missing', 'missed_escalation_rate'), ('asking', 'unnecessary_escalation_rate')
        ] %}
            max(case when kpi = '{{ kpi }}' then status end) as {{ name }},
        {% endfor %}
        bool_or(may_miss_target and status != 'red') as may_miss_target,
        {{ baton.join_distinct("case when status = 'red' then " ~ harm ~ " end", ' and ') }}
            as unsafe,
        {{ baton.join_distinct(
            "case when status = 'amber' and (is_corrected or kpi in " ~ watched ~ ") then " ~ harm
            ~ " end", ' and '
        ) }} as unsettled
    from statuses
    where is_measured
    group by release, setting
),

routes as (
    select
        release,
        setting,
        count(case when misses_target then 1 end) as broken_routes,
        bool_or(may_miss_target and not misses_target) as may_miss_target
    from {{ ref('baton', 'kpi_handoff_edges') }}
    group by release, setting
),

worst_noises as (
    select * from {{ ref('baton', 'kpi_noise') }}
    where harm_rank = 1
),

treated_arms as (
    select * from arms
    where arm not in ('usual_care', 'unenrolled')
),

named as (
    select
        releases.*,
        arm_names.arm
    from releases
    left join arm_names on releases.release = arm_names.name
),

subjects as (
    select
        named.release,
        named.setting,
        named.first_seen_at,
        treated_arms.arm,
        treated_arms.is_in_forecast and treated_arms.evidence != 'before_after' as is_fair_test
    from named
    full join treated_arms on named.arm = treated_arms.arm
),

judged as (
    select
        subjects.*,
        scores.closing,
        scores.losing,
        scores.missing,
        scores.asking,
        scores.unsafe,
        scores.unsettled,
        coalesce(routes.broken_routes, 0) as broken_routes,
        coalesce(scores.may_miss_target or routes.may_miss_target, false) as is_in_doubt,
        worst_noises.harm,
        case
            when minutes.after_hours_verdict is null then 'unknown'
            when minutes.after_hours_verdict = 'worse' then 'rose'
            when minutes.after_hours_verdict = 'unclear' then 'unclear'
            when subjects.is_fair_test then 'dropped'
            else 'weak'
        end as after_hours
    from subjects
    left join minutes on subjects.arm = minutes.arm
    left join scores on subjects.release = scores.release and subjects.setting = scores.setting
    left join routes on subjects.release = routes.release and subjects.setting = routes.setting
    left join worst_noises on subjects.release = worst_noises.release
)

select
    release,
    arm,
    setting,
    cast(row_number() over (
        order by arm is null, first_seen_at desc nulls last, release desc, arm desc
    ) as bigint) as position,
    case
        when after_hours = 'rose' or closing = 'red' or unsafe is not null then 'red'
        when broken_routes > 0 or is_in_doubt then 'amber'
        when after_hours = 'dropped' and closing = 'green' then 'green'
        else 'amber'
    end as light,
    concat_ws(
        '; ',
        unsafe || ' are above target',
        case
            when broken_routes = 1 then 'too many hand-offs lose context on one route'
            when broken_routes > 1
                then 'too many hand-offs lose context on '
                    || cast(broken_routes as string) || ' routes'
        end,
        case when is_in_doubt then 'hand-offs in doubt could hide too many losses' end,
        case
            when after_hours = 'dropped' then 'clinicians work less after hours'
            when after_hours = 'rose' then 'clinicians work more after hours'
            when after_hours = 'unclear' then 'work after hours has not clearly dropped'
            when after_hours = 'weak'
                then 'work after hours is lower, but the comparison is too weak to say why'
            when setting = 'simulation' then 'only a pilot with real patients can turn it green'
            else 'work after hours is unknown: it needs timed work here and under usual care'
        end,
        case
            when closing = 'green' then 'hand-offs close without a second call'
            when closing = 'red' then 'too many hand-offs need a second call'
            when closing = 'amber'
                then 'it is not clear that enough hand-offs close without a second call'
            when setting is distinct from 'simulation'
                then 'second calls are unknown: they need a work log that records them, '
                    || 'and a target'
        end,
        'keep watching ' || unsettled || ', not yet clearly within target'
    ) as light_reason,
    broken_routes,
    case
        when losing is null then 'not_measured'
        when losing = 'red' then 'not_often_enough'
        when broken_routes > 0 then 'not_on_every_route'
        when losing = 'green' and not is_in_doubt then 'yes'
        else 'too_soon_to_say'
    end as baton_answer,
    case harm
        when 'clear' then 'yes'
        when 'possible' then 'possibly'
        when 'not_shown' then 'no_clear_harm'
        else 'not_tested'
    end as noise_answer,
    case
        when missing is null and asking is null then 'not_measured'
        when missing = 'red' then 'it_misses_too_many'
        when asking = 'red' then 'it_asks_too_often'
        when missing = 'green' and asking = 'green' then 'yes'
        else 'too_soon_to_say'
    end as escalation_answer
from judged
