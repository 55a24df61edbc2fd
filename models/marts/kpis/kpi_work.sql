-- One row per arm, role and activity: where the time on its measured index discharges went.
with measured as (
    select * from {{ ref('baton', 'int_discharge_outcomes') }}
    where outcome = 'minutes' and value is not null
),

work_log as (
    select * from {{ ref('baton', 'core_work') }}
),

arms as (
    select * from {{ ref('baton', 'core_arm_effects') }}
    where outcome = 'minutes'
),

totals as (
    select
        measured.arm,
        coalesce(work_log.role, 'unknown') as role,
        coalesce(work_log.activity, 'unknown') as activity,
        bool_or(work_log.is_rework) as is_rework,
        bool_or(work_log.is_estimated) as is_estimated,
        count(distinct work_log.stay_id) as discharges,
        count(*) as pieces,
        {% for total in ['after_hours_minutes', 'labour_cost'] %}
            case when count(work_log.{{ total }}) = count(*) then sum(work_log.{{ total }}) end
                as {{ total }},
        {% endfor %}
        sum(work_log.minutes) as minutes
    from measured
    inner join work_log on measured.stay_id = work_log.stay_id
    group by
        measured.arm, coalesce(work_log.role, 'unknown'), coalesce(work_log.activity, 'unknown')
),

marked as (
    {{ baton.mark_small_cells('totals', ['discharges']) }}
)

select
    marked.arm,
    marked.role,
    marked.activity,
    marked.is_rework,
    marked.is_estimated,
    marked.discharges,
    marked.pieces,
    marked.minutes,
    marked.after_hours_minutes,
    marked.labour_cost,
    {{ baton.divide('marked.minutes', 'arms.measured_discharges') }} as minutes_per_discharge,
    marked.is_suppressed
from marked
inner join arms on marked.arm = arms.arm
