{# How figures are worded, as baton/outputs/formats.py words them. Nothing here decides anything. #}

{# What the Release filter calls a row of kpi_headline or kpi_overview. #}
{% macro subject(table) -%}
    coalesce({{ table }}.release, 'Arm ' || {{ table }}.arm, 'No release yet')
{%- endmacro %}

{% macro subjects() -%}
    (
        select {{ subject('headline') }} as subject, release, arm, setting, min(position) as position
        from {{ schema }}.kpi_headline as headline
        group by release, arm, setting
    ) as subjects
{%- endmacro %}

{# Production speaks for a release once it has any, so simulated rows never mix with it. #}
{% macro join_release(table) -%}
    inner join {{ subjects() }}
        on {{ table }}.release = subjects.release and {{ table }}.setting = subjects.setting
{%- endmacro %}

{# A budget that was planned before any pilot stands for every release. #}
{% macro join_forecast(table) -%}
    inner join {{ subjects() }} on {{ table }}.arm in (subjects.arm, 'planned')
{%- endmacro %}

{% macro number(value, decimals=0) -%}
    regexp_replace(
        to_char(cast({{ value }} as double precision), 'FM999,999,999,990{{ ".0" if decimals }}'),
        '^-(0|0[.]0)$', '\1'
    )
{%- endmacro %}

{% macro percent(value) -%}
    {{ number('100 * ' ~ value, 1) }} || '%'
{%- endmacro %}

{% macro chance(value) -%}
    case
        when {{ value }} > 0.99 then 'over 99%'
        when {{ value }} < 0.01 then 'under 1%'
        else {{ number('100 * ' ~ value) }} || '%'
    end
{%- endmacro %}

{% macro money(value) -%}
    case when {{ value }} < -0.5 then '-' else '' end || (
        select case currency
            {% for code, symbol in symbols.items() %} when '{{ code }}' then '{{ symbol }}'{% endfor %}
            else currency || ' '
        end
        from {{ schema }}.kpi_build
    ) || {{ number('abs(' ~ value ~ ')') }}
{%- endmacro %}

{% macro in_unit(value) -%}
    case unit
        when 'share' then {{ percent(value) }}
        when 'change_in_share' then
            case when {{ value }} > 0 then '+' else '' end
            || {{ number('100 * ' ~ value, 1) }} || ' pts'
        when 'currency' then {{ money(value) }}
        else {{ number(value, 1) }}
    end
{%- endmacro %}

{# A rate with its interval, or only the interval where too much is in doubt. #}
{% macro rate(value) -%}
    {% set ends %}{{ percent('ci_low') }} || ' to ' || {{ percent('ci_high') }}{% endset %}
    coalesce(
        case when leads_with_range then {{ ends }} || ' (in doubt)' end,
        {{ percent(value) }} || coalesce(' (' || {{ ends }} || ')', ' (no interval)'),
        'unknown'
    )
{%- endmacro %}

{% macro counted(events, cases) -%}
    {{ number(events) }} || ' of ' || {{ number(cases) }}
    || coalesce(', ' || {{ number('nullif(in_doubt, 0)') }} || ' more in doubt', '')
{%- endmacro %}

{% macro route() -%}
    coalesce(sender, 'unknown') || ' → ' || coalesce(receiver, 'unknown')
{%- endmacro %}

{% macro sentence(text) -%}
    upper(left({{ text }}, 1)) || substr({{ text }}, 2)
{%- endmacro %}

{# Text as an element of a card, or nothing if it is null. #}
{% macro tag(class, text) -%}
    coalesce(
        '<div class="{{ class }}">'
        || replace(replace(replace({{ text }}, '&', '&amp;'), '<', '&lt;'), '>', '&gt;')
        || '</div>',
        ''
    )
{%- endmacro %}

{# A row of kpi_headline, which the query calls `headline`. #}
{% macro figure(warning='warning') -%}
    {% set ends %}{{ in_unit('ci_low') }} || ' to ' || {{ in_unit('ci_high') }}{% endset %}
    {% set shown %}
        coalesce(
            case when figure = 'chance_to_pay' then {{ chance('value') }} end,
            {{ in_unit('value') }},
            case when leads_with_range then {{ ends }} end,
            case when is_suppressed then 'hidden' else 'unknown' end
        )
    {% endset %}
    {% set interval %}
        case when leads_with_range then '(in doubt)' else '(' || {{ ends }} || ')' end
    {% endset %}
    {% set notes %}
        nullif(concat_ws(
            ' · ',
            case good_direction when 'up' then 'target at least ' else 'target at most ' end
            || {{ in_unit('target') }},
            status_reason,
            replace(evidence, '_', ' and '),
            case
                when evidence != 'corrected'
                    then {{ number('events') }} || ' of ' || {{ number('cases') }}
            end,
            (
                select {{ number('100 * coverage') }} || '% measured'
                from {{ schema }}.kpi_scorecard as scores
                where scores.kpi = headline.figure
                    and scores.release = headline.release
                    and scores.setting = headline.setting
                    and coverage < 0.995
            ),
            {{ number('nullif(in_doubt, 0)') }} || ' in doubt',
            coalesce(reason, case when is_suppressed then 'it would reveal a small count' end)
        ), '')
    {% endset %}
    '<div class="baton-figure ' || figure || ' ' || coalesce(status, 'plain') || '">'
    || {{ tag('title', 'title') }} || {{ tag('value', shown) }} || {{ tag('interval', interval) }}
    || {{ tag('note', notes) }} || {{ tag('warning', sentence(warning)) }} || '</div>'
{%- endmacro %}
