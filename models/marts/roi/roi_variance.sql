-- One row per frozen forecast, arm, month and measure: what was approved, and what has happened.
-- Actual lines keep the frozen prices, so a variance comes from volume, effects and model cost.
{% set lines = ('served', 'labour_value', 'readmission_value', 'cost', 'net') %}
{% set effects = (
    'minutes_saved', 'labour_cost_saved', 'avoided_per_1000', 'model_cost_per_discharge'
) %}
with frozen as (
    select * from {{ ref('baton', 'stg_frozen_forecasts') }}
),

volumes as (
    select * from {{ ref('baton', 'int_roi_actuals') }}
),

arms as (
    select * from {{ ref('baton', 'int_arms') }}
),

measured as (
    select
        arm,
        {{ baton.roi_columns(baton.roi_measured_inputs(), 'estimate') }}
    from {{ ref('baton', 'int_roi_measurements') }}
    group by arm
),

approved as (
    select
        forecast,
        scenario,
        arm as frozen_arm,
        max(frozen_at) as frozen_at,
        {{ baton.roi_columns(baton.roi_assumption_rules()) }},
        {{ baton.roi_columns(['npv']) }}
    from frozen
    where month is null
    group by forecast, scenario, arm
),

-- A plan that was frozen before any pilot is set against each arm that has come since.
compared as (
    select
        approved.*,
        coalesce(measured.arm, approved.frozen_arm) as arm,
        measured.measured_minutes_saved as minutes_saved,
        coalesce(
            measured.measured_labour_cost_saved,
            {{ baton.roi_cost_of_minutes('measured.measured_minutes_saved') }}
        ) as labour_cost_saved,
        measured.measured_avoided_per_1000 as avoided_per_1000,
        arms.model_cost_per_discharge,
        arms.evidence,
        arms.warnings
    from approved
    left join measured on approved.frozen_arm in (measured.arm, 'planned')
    left join arms on measured.arm = arms.arm
),

figures as (
    select
        compared.*,
        frozen.month,
        frozen.name as measure,
        frozen.value as forecast_value,
        dates.date_value as month_start
    from compared
    inner join frozen
        on compared.forecast = frozen.forecast
            and compared.scenario = frozen.scenario
            and compared.frozen_arm = frozen.arm
    left join frozen as dates
        on frozen.forecast = dates.forecast
            and frozen.scenario = dates.scenario
            and frozen.arm = dates.arm
            and frozen.month = dates.month
            and dates.name = 'month_start'
    -- No input says what was paid to set the programme up, so month 0 has no actual.
    where (frozen.month > 0 and frozen.name in {{ lines }})
        or (frozen.month is null and frozen.name in {{ effects }})
),

counted as (
    select
        figures.*,
        volumes.served,
        case when figures.month > figures.penalty_lag_months then earlier.served else 0 end
            as served_earlier,
        volumes.is_withheld,
        figures.month > figures.penalty_lag_months and earlier.is_withheld as is_earlier_withheld
    from figures
    left join volumes on figures.arm = volumes.arm and figures.month_start = volumes.month_start
    left join volumes as earlier
        on figures.arm = earlier.arm
            and {{ baton.add_months('figures.month_start', '-figures.penalty_lag_months') }}
            = earlier.month_start
),

priced as (
    select
        *,
        case when labour_cost_saved is not null then {{ baton.roi_labour_value('served') }} end
            as labour_value,
        case
            when avoided_per_1000 is not null
                then {{ baton.roi_readmission_value('served', 'served_earlier') }}
        end as readmission_value,
        {{ baton.roi_cost('served', '1', '0') }} as cost
    from counted
),

actuals as (
    select
        *,
        case measure
            {% for measure in lines[:-1] + effects %}
                when '{{ measure }}' then {{ measure }}
            {% endfor %}
            when 'net' then labour_value + readmission_value - cost
        end as actual_value
    from priced
),

marked as (
    {{ baton.mark_small_cells(
        'actuals', ['served'], ['month'], ['forecast', 'scenario', 'frozen_arm', 'arm', 'measure'],
        also="is_withheld or measure in ('readmission_value', 'net')
            and (is_earlier_withheld or served_earlier between 1 and hidden_up_to)"
    ) }}
)

select
    forecast,
    scenario,
    arm,
    month,
    month_start,
    measure,
    forecast_value,
    actual_value,
    actual_value - forecast_value as variance,
    frozen_arm,
    npv as frozen_npv,
    frozen_at,
    evidence,
    nullif(concat_ws(
        '; ',
        warnings,
        case
            when measure in ('cost', 'net') and model_cost_per_discharge is null
                then 'model cost is unknown and left out'
        end
    ), '') as warnings,
    case
        when actual_value is not null then null
        when month is not null and served is null then 'needs encounters for the whole month'
        when measure in ('readmission_value', 'net') and served_earlier is null
            then 'needs encounters for the month whose penalty falls due now'
        when measure = 'model_cost_per_discharge' then 'needs traces with model_prices'
        else 'needs a measured effect; roi_effects says what is missing'
    end as reason,
    is_suppressed
from marked
