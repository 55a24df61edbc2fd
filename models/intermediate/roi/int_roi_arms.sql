-- One row per scenario and arm: what its effects rest on, and what the reader must be told.
with assumptions as (
    select * from {{ ref('baton', 'int_roi_assumptions') }}
),

scenarios as (
    select
        scenario,
        arm,
        case when count(named_arm) > 0 then arm end as own_terms,
        {{ baton.roi_columns([
            'at_risk_share', 'readmission_cost', 'readmission_margin', 'backfill_share',
            'penalty_per_readmission', 'cautious_effects', 'assumed_minutes_saved',
            'assumed_readmissions_avoided_per_1000', 'assumed_baton_loss_dip',
            'shrink_readmissions', 'readmission_prior_mean', 'readmission_prior_spread',
        ]) }}
    from assumptions
    group by scenario, arm
),

measured as (
    select
        arm as measured_arm,
        {{ baton.roi_columns(baton.roi_measured_inputs(), 'estimate') }},
        {{ baton.roi_columns(baton.roi_measured_inputs(), 'reason', '_reason') }}
    from {{ ref('baton', 'int_roi_measurements') }}
    group by arm
),

arms as (
    select * from {{ ref('baton', 'int_arms') }}
),

dollar_defaults as (
    select
        assumptions.scenario,
        assumptions.arm,
        bool_or(assumptions.name != 'labour_cost_per_hour') as is_always_used
    from assumptions
    inner join {{ ref('baton', 'roi_catalog') }} as entries on assumptions.name = entries.name
    inner join {{ ref('baton', 'stg_settings') }} as settings on settings.currency != 'USD'
    where assumptions.is_default and assumptions.value != 0 and entries.unit = 'currency'
    group by assumptions.scenario, assumptions.arm
),

strays as (
    select
        given.scenario,
        {{ baton.join_distinct("replace(given.arm, ';', ',')") }} as names
    from {{ ref('baton', 'stg_roi_assumptions') }} as given
    left join assumptions on given.arm = assumptions.named_arm
    where assumptions.arm is null
    group by given.scenario
),

pairs as (
    select
        scenarios.*,
        measured.*
    from scenarios
    inner join measured on scenarios.arm = measured.measured_arm
),

-- In the order of the macro roi_effects.
bases as (
    select
        scenario,
        arm,
        own_terms,
        cautious_effects = 1 as is_cautious,
        shrink_readmissions = 1 and measured_avoided_per_1000 is not null as is_shrunk,
        readmission_prior_mean,
        readmission_prior_spread,
        {{ baton.roi_value_per_readmission() }} as value_per_readmission,
        case
            when measured_minutes_saved is not null then 'measured'
            when assumed_minutes_saved is not null then 'assumed'
            when assumed_baton_loss_dip * lever_minutes_saved is not null then 'lever'
            when assumed_baton_loss_dip is not null then 'dip'
        end as time_basis,
        case
            when measured_avoided_per_1000 is not null then 'measured'
            when assumed_readmissions_avoided_per_1000 is not null then 'assumed'
            when assumed_baton_loss_dip * lever_avoided_per_1000 is not null then 'lever'
            when assumed_baton_loss_dip is not null then 'dip'
        end as readmission_basis,
        coalesce(
            assumed_minutes_saved, assumed_readmissions_avoided_per_1000, assumed_baton_loss_dip
        ) is not null as assumes_an_effect,
        measured_labour_cost_saved is not null as has_measured_labour_cost,
        lever_labour_cost_saved is not null as has_lever_labour_cost,
        measured_minutes_saved_reason as time_reason,
        measured_avoided_per_1000_reason as readmission_reason
    from pairs
),

judged as (
    select
        *,
        coalesce(time_basis, readmission_basis) is not null as has_effect,
        coalesce(time_basis != 'measured' or readmission_basis != 'measured', false) as is_assumed,
        time_basis is not null
        and not has_measured_labour_cost
        and not (time_basis = 'lever' and has_lever_labour_cost) as uses_hourly_cost
    from bases
)

select
    judged.scenario,
    judged.arm,
    judged.own_terms,
    judged.is_cautious,
    judged.is_shrunk,
    judged.readmission_prior_mean,
    judged.readmission_prior_spread,
    judged.value_per_readmission,
    judged.time_basis,
    judged.readmission_basis,
    judged.uses_hourly_cost,
    judged.has_effect,
    arms.index_discharges,
    case when 'measured' in (judged.time_basis, judged.readmission_basis) then arms.method end
        as method,
    arms.model_cost_per_discharge,
    case when judged.is_assumed then 'assumed' when judged.has_effect then arms.evidence end
        as evidence,
    nullif(concat_ws(
        '; ',
        arms.warnings,
        'assumptions for ' || strays.names || ' are not used, as no arm has that name (spell it as'
        || ' the enrollments or rollouts do)',
        case
            when judged.has_effect and judged.time_basis is null
                then concat('time saved counts as nothing (', judged.time_reason, ')')
        end,
        case
            when judged.has_effect and judged.readmission_basis is null
                then concat('readmissions count as nothing (', judged.readmission_reason, ')')
        end,
        case
            when judged.time_basis = 'measured' and judged.uses_hourly_cost
                then 'measured minutes are priced at labour_cost_per_hour, for want of role_rates'
        end,
        case
            when 'lever' in (judged.time_basis, judged.readmission_basis)
                then 'the assumed dip in baton loss is priced by an association, not an experiment'
        end,
        case
            when judged.assumes_an_effect and judged.has_effect and not judged.is_assumed
                then 'assumed effects are set aside, because these were measured'
        end,
        case
            when judged.has_effect and arms.model_cost_per_discharge is null
                then 'model cost is unknown and left out (needs traces and model_prices)'
        end,
        case
            when dollar_defaults.is_always_used
                or (dollar_defaults.scenario is not null and judged.uses_hourly_cost)
                then 'the default amounts are US dollars, and were not converted'
        end
    ), '') as warnings,
    case
        when not judged.has_effect
            then concat(judged.readmission_reason, ', or an assumed effect in roi_assumptions')
    end as reason
from judged
left join arms on judged.arm = arms.arm
left join dollar_defaults
    on judged.scenario = dollar_defaults.scenario and judged.arm = dollar_defaults.arm
left join strays on judged.scenario = strays.scenario
