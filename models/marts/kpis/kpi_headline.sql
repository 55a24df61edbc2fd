-- One row per figure of the first screen, for each release and arm. macros/kpis/headline.sql has
-- the figures.
{% set columns = [
    'place', 'section', 'figure', 'kpi', 'topic', 'title', 'value', 'ci_low', 'ci_high',
    'unit', 'target', 'good_direction', 'status', 'status_reason', 'evidence', 'warning', 'reason',
    'events', 'cases', 'in_doubt', 'leads_with_range', 'is_suppressed',
] %}
{% set lacks = {
    'kpi_figures': ['is_suppressed'],
    'noise_figures': ['target', 'warning', 'events', 'in_doubt', 'is_suppressed'],
    'effect_figures': ['kpi', 'target', 'events', 'in_doubt', 'leads_with_range'],
    'forecast_figures': [
        'kpi', 'target', 'status', 'status_reason', 'events', 'cases', 'in_doubt',
        'leads_with_range', 'is_suppressed',
    ],
} %}

with releases as (
    select * from {{ ref('baton', 'int_releases') }}
),

baselines as (
    select distinct
        releases.setting,
        releases.release
    from releases
    inner join releases as others
        on releases.setting = others.setting and releases.release != others.release
    where releases.release = releases.baseline_release
),

priced as (
    select distinct arm from {{ ref('baton', 'roi_summary') }}
),

-- With nothing loaded there is still one subject, whose figures say what they need.
subjects as (
    select
        overview.release,
        overview.arm,
        overview.setting,
        coalesce(overview.position, 1) as position,
        -- A budget that was planned before any pilot stands for every release.
        coalesce(priced.arm, 'planned') as priced_arm,
        baselines.release is not null as is_baseline
    from {{ ref('baton', 'stg_settings') }}
    left join {{ ref('baton', 'kpi_overview') }} as overview on true
    left join priced on overview.arm = priced.arm
    left join baselines
        on overview.release = baselines.release and overview.setting = baselines.setting
),

-- Production speaks for a release, but simulated ones can only be held against its simulations.
scored_subjects as (
    select
        position,
        release,
        setting,
        false as stands_in
    from subjects
    union all
    select
        subjects.position,
        subjects.release,
        baselines.setting,
        true as stands_in
    from subjects
    inner join baselines on subjects.release = baselines.release
    where subjects.setting = 'production'
        and baselines.setting in (
            select others.setting from subjects as others
            where others.setting = 'simulation'
        )
),

kpi_figures as (
    {{ baton.headline_kpis('scored_subjects') }}
),

noise_figures as (
    {{ baton.headline_noises('subjects') }}
),

effect_figures as (
    {{ baton.headline_effects('subjects') }}
),

forecast_figures as (
    {{ baton.headline_forecasts('subjects') }}
),

figures as (
    {% for part, lacking in lacks.items() %}
        select
            {% for column in columns %}
                {{ 'null as ' ~ column if column in lacking else column }},
            {% endfor %}
            subject
        from {{ part }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

faults as (
    select '|' || {{ baton.join_distinct('weakens', '|') }} || '|' as weakened
    from {{ ref('baton', 'kpi_data_quality') }}
    where status = 'finding'
)

select
    cast(row_number() over (order by figures.subject, figures.place) as bigint) as position,
    subjects.release,
    subjects.arm,
    subjects.setting,
    subjects.is_baseline or figures.section = 'baseline' as is_baseline,
    figures.section,
    figures.figure,
    figures.kpi,
    figures.title,
    case when figures.leads_with_range is not true then figures.value end as value,
    figures.ci_low,
    figures.ci_high,
    figures.unit,
    figures.target,
    figures.good_direction,
    figures.status,
    figures.status_reason,
    figures.evidence,
    nullif(concat_ws(
        '; ',
        nullif(figures.warning, ''),
        case
            when coalesce(figures.value, figures.ci_low) is null then null
            when instr(faults.weakened, '|all|') > 0
                or instr(faults.weakened, '|' || figures.topic || '|') > 0
                then 'a fault in the data weakens the result'
        end
    ), '') as warning,
    coalesce(
        figures.reason,
        case when figures.leads_with_range then 'needs ' || {{ baton.doubt_cure() }} end
    ) as reason,
    figures.events,
    figures.cases,
    figures.in_doubt,
    coalesce(figures.leads_with_range, false) as leads_with_range,
    coalesce(figures.is_suppressed, false) as is_suppressed
from figures
inner join subjects on figures.subject = subjects.position
cross join faults
