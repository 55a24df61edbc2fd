-- One row per arm of a roll-out, outcome and measure: a wave's change against the waiting units'.
--   effect  from the months before a start to those after (Callaway and Sant'Anna, 2021)
--   slope   per month before the start; it is about zero if the units moved in parallel
--   month   the change to one month since the start, for the chart
-- Each contrast is between two months, over the units that have both, so an empty month cannot let
-- a trend pass for an effect. With none empty, that is the change from the mean of earlier months.
{% set measure = 'arm, outcome, measure, months_since_start' %}
{% set contrast = measure ~ ', wave, month, base_month' %}

with months as (
    select * from {{ ref('baton', 'int_unit_months') }}
),

-- Sums over a wave's earlier months. A least-squares slope is the mean of the slopes between all
-- pairs of months, weighted by the square of their distance; `spread` is the sum of those squares.
waves as (
    select
        arm,
        outcome,
        start_month as wave,
        count(*) as base_months,
        count(*) * count(*) * var_pop(month) as spread
    from (
        select distinct
            arm,
            outcome,
            start_month,
            month
        from months
        where is_own and month < start_month
    ) as earlier
    group by arm, outcome, start_month
),

changes as (
    select
        waves.*,
        later.unit,
        later.weight,
        later.month,
        base.month as base_month,
        later.mean - base.mean as change,
        coalesce(later.is_own and later.start_month = waves.wave, false) as is_in_wave
    from months as later
    inner join months as base
        on later.arm = base.arm and later.outcome = base.outcome and later.unit = base.unit
    inner join waves
        on later.arm = waves.arm and later.outcome = waves.outcome and base.month < waves.wave
    where (later.is_own and later.start_month = waves.wave)
        or later.start_month is null
        or later.start_month > greatest(later.month, waves.wave)
),

terms as (
    {% for name, since, share, scale, condition in [
        ('effect', '0', '1e0 / base_months', '1', 'month >= wave'),
        ('slope', '0', 'pow(month - base_month, 2) / spread', '(month - base_month)',
         'base_month < month and month < wave and spread > 0'),
        ('month', 'month - wave', '1e0 / base_months', '1',
         "outcome in ('readmissions', 'minutes')"),
    ] %}
        select
            arm,
            outcome,
            '{{ name }}' as measure,
            cast({{ since }} as bigint) as months_since_start,
            wave,
            month,
            base_month,
            unit,
            {{ share }} as share,
            {% for side, test in [('wave', 'is_in_wave'), ('waiting', 'not is_in_wave')] %}
                case when {{ test }} then weight else 0 end as {{ side }}_weight,
                case when {{ test }} then weight * change / {{ scale }} else 0 end
                    as {{ side }}_change,
            {% endfor %}
            is_in_wave
        from changes
        where {{ condition }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

summed as (
    select
        *,
        {% for part in ['wave_weight', 'wave_change', 'waiting_weight', 'waiting_change'] %}
            sum({{ part }}) over (partition by {{ contrast }}) as all_{{ part }},
        {% endfor %}
        count(*) over (partition by {{ contrast }}) as members
    from terms
),

-- What each contrast adds above and below the line of the mean, with the unit and without.
scored as (
    select
        *,
        share * (all_wave_weight * all_waiting_change / all_waiting_weight - all_wave_change)
            as top,
        share * all_wave_weight as bottom,
        share * coalesce(
            (all_wave_weight - wave_weight) * {{ baton.divide(
                'all_waiting_change - waiting_change', 'all_waiting_weight - waiting_weight'
            ) }} - (all_wave_change - wave_change), 0
        ) as top_without,
        case
            when all_waiting_weight > waiting_weight then share * (all_wave_weight - wave_weight)
            else 0
        end as bottom_without
    from summed
    where all_wave_weight > 0 and all_waiting_weight > 0
),

units as (
    select
        {{ measure }},
        sum(sum(top / members)) over (partition by {{ measure }}) as top,
        sum(sum(bottom / members)) over (partition by {{ measure }}) as bottom,
        sum(top - top_without) as own_top,
        sum(bottom - bottom_without) as own_bottom,
        bool_or(is_in_wave) as has_started,
        bool_or(not is_in_wave) as has_waited
    from scored
    group by {{ measure }}, unit
),

jackknifed as (
    select
        {{ measure }},
        max(top / bottom) as saved,
        count(*) as units,
        count(case when has_started then 1 end) as started_units,
        count(case when has_waited then 1 end) as waiting_units,
        -- Without a unit that carries every contrast, only the dust of rounding is left.
        bool_and(bottom - own_bottom > 1e-9 * bottom) as outlasts_any_unit,
        sum(pow({{ baton.divide('top - own_top', 'bottom - own_bottom') }} - top / bottom, 2))
            as squares
    from units
    group by {{ measure }}
)

select
    {{ measure }},
    saved,
    case
        when started_units >= 2 and waiting_units >= 2 and outlasts_any_unit
            then squares * (units - 1) / units
    end as variance,
    cast(units - 1 as double) as degrees,
    units,
    started_units,
    waiting_units
from jackknifed
