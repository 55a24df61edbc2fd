{#
    Release minus baseline, for each row of `pairs`, which has setting, release, baseline and kpi.
    A whole SELECT: those columns, is_paired, the columns of `unpaired_difference`, and warning.
#}
{% macro release_differences(pairs) %}
    {%- set keys = ["setting", "release", "baseline", "kpi"] -%}
    with scenario_sums as (
        select
            setting,
            release,
            kpi,
            scenario_id,
            sum(numerator) as numerator,
            sum(denominator) as denominator,
            sum(in_doubt) as in_doubt
        from {{ ref("baton", "fct_episode_kpis") }}
        where setting = 'simulation' and scenario_id is not null
        group by setting, release, kpi, scenario_id
    ),

    scenario_pairs as (
        select
            {% for key in keys %}pair.{{ key }}, {% endfor %}
            later.numerator,
            later.denominator,
            later.in_doubt,
            earlier.numerator as baseline_numerator,
            earlier.denominator as baseline_denominator,
            earlier.in_doubt as baseline_in_doubt
        from {{ pairs }} as pair
        inner join scenario_sums as later
            on pair.setting = later.setting and pair.release = later.release and pair.kpi = later.kpi
        inner join scenario_sums as earlier
            on pair.baseline = earlier.release
                and pair.kpi = earlier.kpi
                and later.scenario_id = earlier.scenario_id
    ),

    paired as (
        {{ baton.paired_differences("scenario_pairs", keys) }}
    ),

    either_way as (
        select
            {{ keys | join(", ") }},
            true as is_paired,
            value,
            baseline_value,
            difference,
            lowest_difference,
            highest_difference,
            variance,
            clusters
        from paired
        union all
        select
            {% for key in keys %}pair.{{ key }}, {% endfor %}
            false as is_paired,
            {{ baton.unpaired_difference("later", "earlier") }}
        from {{ pairs }} as pair
        left join {{ ref("baton", "kpi_scorecard") }} as later
            on pair.setting = later.setting and pair.release = later.release and pair.kpi = later.kpi
        left join {{ ref("baton", "kpi_scorecard") }} as earlier
            on pair.setting = earlier.setting and pair.baseline = earlier.release and pair.kpi = earlier.kpi
        left join paired on {{ baton.same_keys("pair", "paired", keys) }}
        where paired.kpi is null
    )

    select
        either_way.*,
        case
            when abs(later.facts_per_handoff - earlier.facts_per_handoff) > 0.1e0 * earlier.facts_per_handoff
                then 'the rates are not alike: a hand-off had to carry '
                    || cast(round(later.facts_per_handoff, 1) as string) || ' facts, against '
                    || cast(round(earlier.facts_per_handoff, 1) as string)
                    || ' in the baseline, and one with fewer has less to lose'
        end as warning
    from either_way
    left join {{ ref("baton", "kpi_baton_loss") }} as later
        on either_way.kpi = 'baton_loss_rate'
            and either_way.setting = later.setting
            and either_way.release = later.release
    left join {{ ref("baton", "kpi_baton_loss") }} as earlier
        on later.setting = earlier.setting and either_way.baseline = earlier.release
{% endmacro %}


{# The columns that every comparison ends with, from `tested_differences` and good_direction. #}
{% macro comparison_columns() -%}
    p_value,
    adjusted_p_value,
    case
        when is_significant then {{ baton.change_in_words("difference", "good_direction") }}
        else 'unclear'
    end as verdict
{%- endmacro %}


{% macro change_in_words(difference, good_direction) -%}
    case
        when {{ good_direction }} is null then 'changed'
        when ({{ difference }} > 0) = ({{ good_direction }} = 'up') then 'better'
        else 'worse'
    end
{%- endmacro %}


{# Why a row of `tested_differences` that was measured on both sides has no verdict. #}
{% macro untested_reason() -%}
    case
        when clusters < min_clusters
            then 'needs at least ' || cast(min_clusters as string) || ' scenarios or episodes on each side'
        when leads_with_range and lowest_difference <= 0 and highest_difference >= 0
            then 'needs ' || {{ baton.doubt_cure() }}
        when variance = 0 then 'needs results that vary: there is no spread to draw an interval from'
    end
{%- endmacro %}


{# A saving against usual care, judged by its interval. #}
{% macro saving_verdict(low, high) -%}
    case
        when {{ high }} < 0 then 'worse'
        when {{ low }} > 0 then 'better'
        when {{ low }} <= 0 then 'unclear'
    end
{%- endmacro %}


{#
    For each row of `pairs`, which has release, setting and baseline: the rows of a mart of losses
    that lost anything, by their `keys`. A whole SELECT. `place` ranks them, within the columns
    `within`, by the losses beyond the baseline's share, so that an old fault does not hide a new one.
#}
{% macro excess_losses(pairs, losses, size, keys, within=[]) %}
    select
        pair.release,
        pair.setting,
        pair.baseline,
        {% for key in keys %}own.{{ key }}, {% endfor %}
        row_number() over (
            partition by pair.release, pair.setting, pair.baseline{% for key in within %}, own.{{ key }}{% endfor %}
            order by
                own.lost - own.{{ size }} * coalesce({{ baton.divide("base.lost", "base." ~ size) }}, 0) desc,
                own.lost desc{% for key in keys %}, own.{{ key }} nulls last{% endfor %}
        ) as place
    from {{ pairs }} as pair
    inner join {{ losses }} as own on pair.release = own.release and pair.setting = own.setting
    left join {{ losses }} as base
        on pair.baseline = base.release
            and pair.setting = base.setting
            and {{ baton.same_keys("own", "base", keys, nulls_match=true) }}
    where own.lost > 0
{% endmacro %}
