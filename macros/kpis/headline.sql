{#
    The figures of kpi_headline, one whole SELECT for each part of the first screen. Each reads
    `subjects`, the rows of kpi_overview, and gives the columns of `headline_columns`.
#}

{# Those that are not given are null. `topic` is the figure's name in a quality check's `weakens`. #}
{% macro headline_columns() -%}
    {%- set types = {
        "place": "bigint", "section": "string", "figure": "string", "kpi": "string", "topic": "string",
        "title": "string", "value": "double", "ci_low": "double", "ci_high": "double", "unit": "string",
        "target": "double", "good_direction": "string", "status": "string", "status_reason": "string",
        "evidence": "string", "warning": "string", "reason": "string", "events": "double",
        "cases": "double", "in_doubt": "double", "leads_with_range": "boolean", "is_suppressed": "boolean",
    } -%}
    {%- set given = kwargs -%}
    subjects.position as subject
    {%- for name, type in types.items() %},
    cast({{ given.get(name, "null") }} as {{ type }}) as {{ name }}
    {%- endfor %}
{%- endmacro %}


{#
    Each KPI with its section, and when it is shown in simulation and in production: always, once
    measured, or once red. A simulation lists them in this order; production starts at hand-offs.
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
    select
        {{ baton.headline_columns(
            place="listed.place + case
                when subjects.stands_in then 40
                when subjects.setting = 'simulation' or listed.section = 'handoffs' then 0
                else 20
            end",
            section="case when subjects.stands_in then 'baseline' else listed.section end",
            figure="case when subjects.stands_in then 'simulated_' else '' end || listed.kpi",
            kpi="listed.kpi",
            topic="listed.kpi",
            title="entries.title",
            value="scores.value",
            ci_low="scores.ci_low",
            ci_high="scores.ci_high",
            unit="entries.unit",
            target="entries.target",
            good_direction="entries.good_direction",
            status="case when scores.is_measured and entries.target is not null then scores.status end",
            status_reason="case
                when scores.is_corrected and entries.target is not null
                    then 'judged with the random labels that corrected it'
                else scores.status_reason
            end",
            evidence="case
                when scores.is_corrected then 'corrected'
                when scores.is_measured and subjects.setting = 'simulation' then 'simulated'
                when scores.is_measured then 'traced'
            end",
            warning="losses.warning",
            reason="case
                when scores.kpi is null then 'needs traces'
                when not scores.is_corrected then coalesce(losses.reason, scores.reason)
            end",
            events="scores.numerator",
            cases="scores.denominator",
            in_doubt="scores.in_doubt",
            leads_with_range="scores.leads_with_range"
        ) }}
    from {{ subjects }} as subjects
    cross join (
        {% for kpi, section, in_simulation, in_production in kpis %}
            select
                {{ loop.index }} as place, '{{ kpi }}' as kpi, '{{ section }}' as section,
                '{{ in_simulation }}' as in_simulation, '{{ in_production }}' as in_production
            {{ "union all" if not loop.last }}
        {% endfor %}
    ) as listed
    inner join {{ ref("baton", "kpi_catalog") }} as entries on listed.kpi = entries.kpi
    left join ({{ baton.leading_scores() }}) as scores
        on listed.kpi = scores.kpi and {{ baton.same_keys("subjects", "scores", ["release", "setting"]) }}
    left join {{ ref("baton", "kpi_baton_loss") }} as losses
        on listed.kpi = 'baton_loss_rate' and {{ baton.same_keys("subjects", "losses", ["release", "setting"]) }}
    where case case when subjects.setting = 'simulation' then listed.in_simulation else listed.in_production end
        when 'always' then true
        when 'measured' then scores.is_measured
        when 'red' then scores.status = 'red'
    end
{% endmacro %}


{# The two worst changes under noise, or one row that says what they need. #}
{% macro headline_noise(subjects) %}
    select
        {{ baton.headline_columns(
            place="10 + coalesce(noises.harm_rank, 1)",
            section="'noise'",
            figure="'noise_' || cast(coalesce(noises.harm_rank, 1) as string)",
            kpi="noises.kpi",
            topic="noises.kpi",
            title="coalesce(noises.title || ', under ' || replace(noises.noise, '_', ' '), 'Change under noise')",
            value="noises.difference",
            ci_low="noises.ci_low",
            ci_high="noises.ci_high",
            unit="'change_in_share'",
            good_direction="entries.good_direction",
            status="case noises.harm when 'clear' then 'red' when 'possible' then 'amber' end",
            status_reason="case noises.verdict when 'unclear' then 'may be chance' else 'clearly ' || noises.verdict end",
            evidence="case when noises.kpi is not null then 'simulated' end",
            reason="case
                when noises.kpi is not null then noises.reason
                else 'needs the same scenarios run clean and under noise; `baton simulate` runs them'
            end",
            cases="noises.scenarios",
            leads_with_range="noises.leads_with_range"
        ) }}
    from {{ subjects }} as subjects
    left join {{ ref("baton", "kpi_noise") }} as noises on subjects.release = noises.release and noises.harm_rank <= 2
    left join {{ ref("baton", "kpi_catalog") }} as entries on noises.kpi = entries.kpi
{% endmacro %}


{# What the arm saves against usual care. A mart's lesser effect has a `prefix`, and no proof. #}
{% macro headline_effect(subjects, place, figure, topic, title, unit, mart, column, discharges, prefix="") %}
    {%- set verdict = "effects." ~ prefix ~ "verdict" -%}
    {%- set is_proven = "null" if prefix else "effects.is_proven" -%}
    select
        {{ baton.headline_columns(
            place=place,
            section="'worth'",
            figure="'" ~ figure ~ "'",
            topic="'" ~ topic ~ "'",
            title="'" ~ title ~ "'",
            value="effects." ~ column,
            ci_low="effects." ~ (column ~ "_low" if prefix else "ci_low"),
            ci_high="effects." ~ (column ~ "_high" if prefix else "ci_high"),
            unit="'" ~ unit ~ "'",
            good_direction="'up'",
            status="case
                when " ~ verdict ~ " = 'worse' then 'red'
                when " ~ verdict ~ " = 'better' and " ~ ("false" if prefix else is_proven) ~ " then 'green'
                when " ~ verdict ~ (" = 'unclear'" if prefix else " is not null") ~ " then 'amber'
            end",
            status_reason="case " ~ verdict ~ "
                when 'worse' then 'worse than usual care'
                when 'unclear' then 'could be no effect'" ~ ("" if prefix else "
                when 'better' then case when effects.is_proven then 'proven' else 'not proven' end") ~ "
            end",
            evidence="case when effects." ~ column ~ " is not null then effects.evidence end",
            warning="effects.warnings",
            reason="case when effects.arm is null then unmatched.reason else effects." ~ prefix ~ "reason end",
            cases="effects." ~ discharges,
            is_suppressed="effects.is_suppressed"
        ) }}
    from {{ subjects }} as subjects
    left join {{ mart }} as effects on subjects.arm = effects.arm
    cross join (
        -- An input that even usual care lacks is the first thing to load.
        select
            case
                when count(case when reason like 'needs%' then 1 end) = count(*) then min_by(reason, arm)
                else {{ baton.needs_an_arm() }}
            end as reason
        from {{ mart }}
    ) as unmatched
{% endmacro %}


{# The forecast on finance's base assumptions. Only its main figure has a row when there is none. #}
{% macro headline_forecast(subjects) %}
    {%- set figures = [
        ("forecast", "npv", "currency", "Forecast net value"),
        ("chance_to_pay", "probability_positive", "share", "Chance that it pays"),
        ("forecast_as_measured", "npv_as_measured", "currency", "With readmissions as measured"),
        ("forecast_without_unproven", "npv_without_unproven", "currency", "Without unproven effects"),
    ] -%}
    {% for figure, column, unit, title in figures %}
        select
            {{ baton.headline_columns(
                place=33 + loop.index,
                section="'worth'",
                figure="'" ~ figure ~ "'",
                topic="'forecast'",
                title="'" ~ title ~ "'" ~ (" || case
                    when summaries.npv is null then ''
                    else ', ' || cast(summaries.horizon_months as string) || ' months'
                end" if loop.first else ""),
                value="summaries." ~ column,
                ci_low="summaries.npv_p10" if loop.first else "null",
                ci_high="summaries.npv_p90" if loop.first else "null",
                unit="'" ~ unit ~ "'",
                good_direction="'up'",
                evidence="summaries.evidence",
                warning="concat_ws('; ', summaries.warnings, case
                    when summaries.npv is not null and summaries.default_assumptions is not null
                        then 'the forecast still rests on some default assumptions'
                end)",
                reason="case when summaries.arm is null then " ~ baton.needs_an_arm() ~ " else summaries.reason end"
            ) }}
        from {{ subjects }} as subjects
        left join {{ ref("baton", "roi_summary") }} as summaries
            on summaries.scenario = 'base' and subjects.priced_arm = summaries.arm
        {% if not loop.first %}where summaries.npv is not null{% endif %}
        {% if figure == "forecast_as_measured" %}and summaries.trust is not null{% endif %}
        {{ "union all" if not loop.last }}
    {% endfor %}
{% endmacro %}


{% macro needs_an_arm() -%}
    'needs discharges in its arm: enrollments, or episodes linked to encounters'
{%- endmacro %}
