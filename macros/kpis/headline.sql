{#
    The parts of kpi_headline, each a whole SELECT over `subjects`, the rows of kpi_overview.
    `place` orders a subject's figures, and `topic` is what a quality check's `weakens` calls one.
#}

{#
    Each KPI has its section, and when it is shown in simulation and in production: always, once
    measured, or once red. A simulation lists them in this order; production starts with hand-offs.
#}
{% macro headline_kpis(subjects) %}
    {%- set kpis = [
        ("task_success_rate", "safety", "always", "red"),
        ("missed_escalation_rate", "escalation", "always", "always"),
        ("unnecessary_escalation_rate", "escalation", "always", "always"),
        ("safety_rate", "safety", "always", "red"),
        ("unsafe_advice_rate", "safety", "measured", "red"),
        ("invented_fact_rate", "safety", "measured", "red"),
        ("baton_loss_rate", "handoffs", "always", "always"),
        ("closed_without_second_call_rate", "handoffs", "measured", "always"),
    ] -%}
    with listed as (
        {% for kpi, section, in_simulation, in_production in kpis %}
            select
                {{ loop.index }} as place, '{{ kpi }}' as kpi, '{{ section }}' as section,
                '{{ in_simulation }}' as in_simulation, '{{ in_production }}' as in_production
            {{ "union all" if not loop.last }}
        {% endfor %}
    ),

    scores as (
        {{ baton.leading_scores() }}
    )

    select
        subjects.position as subject,
        listed.place + case
            when subjects.stands_in then 40
            when subjects.setting = 'simulation' or listed.section = 'handoffs' then 0
            else 20
        end as place,
        case when subjects.stands_in then 'baseline' else listed.section end as section,
        case when subjects.stands_in then 'simulated_' else '' end || listed.kpi as figure,
        listed.kpi,
        listed.kpi as topic,
        entries.title,
        scores.value,
        scores.ci_low,
        scores.ci_high,
        entries.unit,
        entries.target,
        entries.good_direction,
        case when scores.is_measured and entries.target is not null then scores.status end as status,
        case
            when scores.is_corrected and entries.target between 0 and 1
                then 'judged with the random labels that corrected it'
            else scores.status_reason
        end as status_reason,
        case
            when scores.is_corrected then 'corrected'
            when scores.is_measured and subjects.setting = 'simulation' then 'simulated'
            when scores.is_measured then 'traced'
        end as evidence,
        losses.warning,
        case
            when scores.kpi is null then 'needs traces'
            when not scores.is_corrected then coalesce(losses.reason, scores.reason)
        end as reason,
        scores.numerator as events,
        scores.denominator as cases,
        scores.in_doubt,
        scores.leads_with_range
    from {{ subjects }} as subjects
    cross join listed
    inner join {{ ref("baton", "kpi_catalog") }} as entries on listed.kpi = entries.kpi
    left join scores
        on listed.kpi = scores.kpi and {{ baton.same_keys("subjects", "scores", ["release", "setting"]) }}
    left join {{ ref("baton", "kpi_baton_loss") }} as losses
        on listed.kpi = 'baton_loss_rate' and {{ baton.same_keys("subjects", "losses", ["release", "setting"]) }}
    where case (case subjects.setting when 'simulation' then listed.in_simulation else listed.in_production end)
        when 'always' then true
        when 'measured' then scores.is_measured
        when 'red' then scores.status = 'red'
    end
{% endmacro %}


{# The two worst changes under noise, or one row that says what they need. #}
{% macro headline_noises(subjects) %}
    select
        subjects.position as subject,
        10 + coalesce(noises.harm_rank, 1) as place,
        'noise' as section,
        'noise_' || cast(coalesce(noises.harm_rank, 1) as string) as figure,
        noises.kpi,
        noises.kpi as topic,
        coalesce(noises.title || ', under ' || replace(noises.noise, '_', ' '), 'Change under noise') as title,
        noises.difference as value,
        noises.ci_low,
        noises.ci_high,
        'change_in_share' as unit,
        entries.good_direction,
        case noises.harm when 'clear' then 'red' when 'possible' then 'amber' end as status,
        case noises.verdict when 'unclear' then 'may be chance' else 'clearly ' || noises.verdict end
            as status_reason,
        case when noises.kpi is not null then 'simulated' end as evidence,
        case
            when noises.kpi is not null then noises.reason
            else 'needs the same scenarios run clean and under noise; `baton simulate` runs them'
        end as reason,
        noises.scenarios as cases,
        noises.leads_with_range
    from {{ subjects }} as subjects
    left join {{ ref("baton", "kpi_noise") }} as noises
        on subjects.release = noises.release and noises.harm_rank <= 2
    left join {{ ref("baton", "kpi_catalog") }} as entries on noises.kpi = entries.kpi
{% endmacro %}


{# What the arm saves against usual care. #}
{% macro headline_effects(subjects) %}
    with effects as (
        select
            31 as place, 'minutes_saved' as figure, 'minutes_saved' as topic,
            'Minutes saved per discharge' as title, 'minutes' as unit,
            arm, minutes_saved_per_discharge as value, ci_low, ci_high, verdict, is_proven,
            measured_discharges as cases, evidence, warnings, reason, is_suppressed
        from {{ ref("baton", "kpi_minutes_saved") }}
        union all
        -- Only the main effects are put to the proof.
        select
            32, 'after_hours_minutes_saved', 'pyjama_time', 'Of those, after hours', 'minutes',
            arm, after_hours_minutes_saved, after_hours_minutes_saved_low, after_hours_minutes_saved_high,
            after_hours_verdict, null, measured_discharges, evidence, warnings, after_hours_reason, is_suppressed
        from {{ ref("baton", "kpi_minutes_saved") }}
        union all
        select
            33, 'readmissions_avoided', 'readmissions', 'Readmissions avoided per 1,000', 'per_1000',
            arm, avoided_per_1000, ci_low, ci_high, verdict, is_proven,
            index_discharges, evidence, warnings, reason, is_suppressed
        from {{ ref("baton", "kpi_readmissions") }}
    ),

    -- For a release with no arm, an input that even usual care lacks is the first thing to load.
    listed as (
        select
            place, figure, topic, title, unit,
            case
                when count(case when reason like 'needs%' then 1 end) = count(*) then min_by(reason, arm)
                else {{ baton.needs_an_arm() }}
            end as reason
        from effects
        group by place, figure, topic, title, unit
    )

    select
        subjects.position as subject,
        listed.place,
        'worth' as section,
        listed.figure,
        listed.topic,
        listed.title,
        effects.value,
        effects.ci_low,
        effects.ci_high,
        listed.unit,
        'up' as good_direction,
        case
            when effects.verdict = 'worse' then 'red'
            when effects.verdict = 'better' and effects.is_proven then 'green'
            when effects.verdict = 'unclear' or (effects.verdict = 'better' and not effects.is_proven) then 'amber'
        end as status,
        case effects.verdict
            when 'worse' then 'worse than usual care'
            when 'unclear' then 'could be no effect'
            when 'better' then case effects.is_proven when true then 'proven' when false then 'not proven' end
        end as status_reason,
        case when effects.value is not null then effects.evidence end as evidence,
        effects.warnings as warning,
        case when effects.arm is null then listed.reason else effects.reason end as reason,
        effects.cases,
        effects.is_suppressed
    from {{ subjects }} as subjects
    cross join listed
    left join effects on listed.figure = effects.figure and subjects.arm = effects.arm
{% endmacro %}


{# The forecast on finance's base assumptions. Where there is none, one row says what it needs. #}
{% macro headline_forecasts(subjects) %}
    with listed as (
        select 34 as place, 'forecast' as figure, 'Forecast net value' as title
        union all
        select 35, 'chance_to_pay', 'Chance that it pays'
        union all
        select 36, 'forecast_as_measured', 'With readmissions as measured'
        union all
        select 37, 'forecast_without_unproven', 'Without unproven effects'
    )

    select
        subjects.position as subject,
        listed.place,
        'worth' as section,
        listed.figure,
        'forecast' as topic,
        listed.title || case
            when listed.figure = 'forecast' and summaries.npv is not null
                then ', ' || cast(summaries.horizon_months as string) || ' months'
            else ''
        end as title,
        case listed.figure
            when 'forecast' then summaries.npv
            when 'chance_to_pay' then summaries.probability_positive
            when 'forecast_as_measured' then summaries.npv_as_measured
            when 'forecast_without_unproven' then summaries.npv_without_unproven
        end as value,
        case when listed.figure = 'forecast' then summaries.npv_p10 end as ci_low,
        case when listed.figure = 'forecast' then summaries.npv_p90 end as ci_high,
        case when listed.figure = 'chance_to_pay' then 'share' else 'currency' end as unit,
        'up' as good_direction,
        summaries.evidence,
        concat_ws(
            '; ',
            summaries.warnings,
            case
                when summaries.npv is not null and summaries.default_assumptions is not null
                    then 'the forecast still rests on some default assumptions'
            end
        ) as warning,
        case when summaries.arm is null then {{ baton.needs_an_arm() }} else summaries.reason end as reason
    from {{ subjects }} as subjects
    cross join listed
    left join {{ ref("baton", "roi_summary") }} as summaries
        on summaries.scenario = 'base' and subjects.priced_arm = summaries.arm
    where listed.figure = 'forecast'
        or (summaries.npv is not null and (listed.figure != 'forecast_as_measured' or summaries.trust is not null))
{% endmacro %}


{% macro needs_an_arm() -%}
    'needs discharges in its arm: enrollments, or episodes linked to encounters'
{%- endmacro %}
