-- One row per release, and per arm that has none, with the overall light.
{% set safety = "case kpi
    when 'baton_loss_rate' then 'lost hand-offs'
    when 'missed_escalation_rate' then 'missed escalations'
end" %}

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

scores as (
    select
        release,
        setting,
        max(case when kpi = 'closed_without_second_call_rate' then status end) as closing,
        {{ baton.join_distinct("case when status = 'red' then " ~ safety ~ " end", ' and ') }}
            as unsafe,
        {{ baton.join_distinct("case when status = 'amber' then " ~ safety ~ " end", ' and ') }}
            as unsettled
    from {{ ref('baton', 'kpi_scorecard') }}
    group by release, setting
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
        scores.unsafe,
        scores.unsettled,
        case
            when minutes.after_hours_minutes_saved_low is null then 'unknown'
            when minutes.after_hours_minutes_saved_high < 0 then 'rose'
            when minutes.after_hours_minutes_saved_low <= 0 then 'unclear'
            when subjects.is_fair_test then 'dropped'
            else 'weak'
        end as pyjama_time
    from subjects
    left join minutes on subjects.arm = minutes.arm
    left join scores on subjects.release = scores.release and subjects.setting = scores.setting
)

select
    release,
    arm,
    setting,
    cast(row_number() over (
        order by arm is null, first_seen_at desc nulls last, release desc, arm desc
    ) as bigint) as position,
    case
        when pyjama_time = 'rose' or closing = 'red' or unsafe is not null then 'red'
        when pyjama_time = 'dropped' and closing = 'green' then 'green'
        else 'amber'
    end as light,
    concat_ws(
        '; ',
        case pyjama_time
            when 'dropped' then 'pyjama time has dropped'
            when 'rose' then 'pyjama time has risen'
            when 'unclear' then 'pyjama time has not clearly dropped'
            when 'weak' then 'pyjama time is lower, but the comparison is too weak to say why'
            else 'pyjama time is unknown: it needs timed work here and under usual care'
        end,
        case closing
            when 'green' then 'hand-offs close without a second call'
            when 'red' then 'too many hand-offs need a second call'
            when 'amber' then 'it is not clear that enough hand-offs close without a second call'
            else 'second calls are unknown: they need a work log that records them, and a target'
        end,
        unsafe || ' are above target',
        'keep watching ' || unsettled || ', not yet clearly within target'
    ) as light_reason
from judged
