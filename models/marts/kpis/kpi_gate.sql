-- One row per release, setting, baseline and gated KPI: whether it passes, and why. A harm that
-- was measured in neither release has no row.
{% set keys = ['kpi', 'release', 'setting'] %}
{% set pair, ends = ['release', 'setting', 'baseline'], ['sender', 'receiver'] %}

with pairs as (
    select * from {{ ref('baton', 'int_gate_pairs') }}
),

scorecard as (
    select * from {{ ref('baton', 'kpi_scorecard') }}
),

shortfalls as (
    select * from {{ ref('baton', 'int_gate_shortfalls') }}
),

settings as (
    select * from {{ ref('baton', 'stg_settings') }}
),

leading_scores as (
    {{ baton.leading_scores() }}
),

differences as (
    {{ baton.release_differences('pairs') }}
),

measured as (
    select
        pairs.*,
        settings.min_clusters,
        settings.min_coverage,
        scorecard.title,
        scorecard.unit,
        scorecard.value,
        {{ baton.lowest('scorecard') }} as lowest_value,
        {{ baton.highest('scorecard') }} as highest_value,
        scorecard.leads_with_range,
        scorecard.ci_low,
        scorecard.ci_high,
        scorecard.target,
        scorecard.status,
        scorecard.coverage,
        scorecard.clusters as own_clusters,
        scorecard.reason as unmeasured_reason,
        differences.baseline_value,
        differences.difference,
        differences.lowest_difference,
        differences.highest_difference,
        differences.warning,
        differences.clusters,
        leading_scores.status as corrected_status,
        shortfalls.shortfall,
        shortfalls.missing_cases,
        case
            when pairs.harm_limit is null or scorecard.unit != 'share' then null
            when scorecard.good_direction = 'up' then 1 - scorecard.value
            else scorecard.value
        end as harmed_share,
        -- Times this, a rise is a change for the worse.
        case scorecard.good_direction when 'down' then 1 when 'up' then -1 end as badness,
        {{ baton.t_margin('differences.variance', 'differences.clusters') }} as t_width,
        -- Scenarios that all agree do not prove that the next one would: a rate's difference is
        -- never known more closely than Wilson's bound for something not seen in that many.
        case
            when scorecard.unit = 'share' then {{ baton.wilson_high('0', 'differences.clusters') }}
        end as least_width,
        -- What the release left out is taken to have gone wrong.
        case
            when scorecard.unit != 'share' then 0
            when scorecard.good_direction = 'up' then shortfalls.shortfall * differences.value
            else shortfalls.shortfall * (1 - differences.value)
        end as penalty
    from pairs
    cross join settings
    left join scorecard on {{ baton.same_keys('pairs', 'scorecard', keys) }}
    left join differences on {{ baton.same_keys('pairs', 'differences', keys + ['baseline']) }}
    left join shortfalls on {{ baton.same_keys('pairs', 'shortfalls', keys + ['baseline']) }}
    left join leading_scores on {{ baton.same_keys('pairs', 'leading_scores', keys) }}
    where pairs.harm_limit is null
        or coalesce(scorecard.value, differences.baseline_value) is not null
),

bounded as (
    select
        *,
        -- Doubt must become neither a failure nor a pass, so each is judged at its own end of it.
        least(badness * lowest_difference, badness * highest_difference) as least_regression,
        greatest(badness * lowest_difference, badness * highest_difference) as regression,
        greatest(badness * (lowest_value - target), badness * (highest_value - target)) as overrun,
        greatest(t_width, least_width) as width,
        -- The end of the interval that faces the target.
        case when value < target then ci_high else ci_low end as near_end,
        case when value < target then highest_value else lowest_value end as near_value
    from measured
),

-- The first cause that applies decides.
judged as (
    select
        *,
        case
            when badness is null then 'not_in_catalog'
            when unit = 'share' and (margin > 1 or target not between 0 and 1) then 'not_a_share'
            when value is null then 'not_measured'
            -- A scripted case can be replayed, so one harm is a finding and not a sample.
            when setting = 'simulation' and round(harmed_share, 9) > harm_limit then 'harm_found'
            when status = 'red' then 'missed_target'
            when corrected_status = 'red' then 'missed_by_labels'
            when clusters >= min_clusters and least_regression - width > 0 then 'regression'
            -- People and judges label a sample, so a harm is asked for no coverage of its own.
            when harmed_share is not null
                then case
                        when overrun > 0 then 'target_in_doubt'
                        when 1 - shortfall < min_coverage then 'logged_less'
                        when regression > margin then 'too_few'
                        else 'harm_within_limit'
                    end
            when leads_with_range and coverage < min_coverage then 'in_doubt'
            when coverage < min_coverage then 'low_coverage'
            when baseline is null and status = 'green' then 'met_target'
            when baseline is null and target is null then 'no_baseline'
            -- More scenarios would settle neither of these two.
            when overrun > 0 and target between lowest_value and highest_value then 'in_doubt'
            when least_regression <= 0 and regression > margin then 'in_doubt'
            when baseline is null or overrun > 0 then 'target_in_doubt'
            when difference is null then 'no_baseline'
            when missing_cases > 0 then 'missing_scenarios'
            when 1 - shortfall < min_coverage then 'logged_less'
            when clusters < min_clusters then 'too_few'
            when width is null then 'no_spread'
            when regression + width + penalty <= margin then 'within_margin'
            when regression + width <= margin then 'logged_less'
            -- More scenarios would not help with this one.
            when regression < margin and regression + penalty >= margin then 'logged_less'
            else 'too_few'
        end as cause,
        -- The width at which the present difference would pass or fail, whichever comes first.
        nullif(greatest(margin - regression - penalty, least_regression, 0), 0) as deciding_width
    from bounded
),

-- How many clusters would decide. A t interval narrows with their root. Wilson's is inverted.
sized as (
    select
        *,
        case
            when cause in ('harm_found', 'missed_target', 'missed_by_labels', 'regression')
                then 'fail'
            when cause in ('harm_within_limit', 'met_target', 'within_margin') then 'pass'
            else 'cannot_tell'
        end as outcome,
        greatest(
            min_clusters,
            clusters * pow({{ baton.divide('t_width', 'deciding_width') }}, 2),
            case
                when unit = 'share'
                    then pow({{ baton.z() }}, 2) * ({{ baton.divide(1, 'deciding_width') }} - 1)
            end
        ) - clusters as short_of_margin,
        own_clusters
        * pow({{ baton.divide('near_value - near_end', 'near_value - target') }}, 2)
        * case
            when unit = 'share'
                then {{ baton.divide('target * (1 - target)', 'near_end * (1 - near_end)') }}
            else 1
        end - own_clusters as short_of_target
    from judged
),

failed_on_loss as (
    select * from sized
    where kpi = 'baton_loss_rate' and outcome = 'fail'
),

edges as (
    {{ baton.excess_losses(
        'failed_on_loss', ref('baton', 'kpi_handoff_edges'), 'assessed', ends + ['handoff_type']
    ) }}
),

facts as (
    {{ baton.excess_losses(
        'failed_on_loss', ref('baton', 'kpi_fact_loss'), 'checked', ends + ['item', 'name'], within=ends
    ) }}
),

blamed as (
    select
        sized.*,
        edges.sender as worst_sender,
        edges.receiver as worst_receiver,
        edges.handoff_type as worst_handoff_type,
        facts.item as worst_item,
        facts.name as worst_name,
        faults.faults
    from sized
    left join {{ ref('baton', 'int_gate_faults') }} as faults
        on {{ baton.same_keys('sized', 'faults', pair + ['kpi'], nulls_match=true) }}
            and sized.outcome != 'pass'
    left join edges
        on {{ baton.same_keys('sized', 'edges', pair, nulls_match=true) }}
            and sized.kpi = 'baton_loss_rate'
            and edges.place = 1
    left join facts
        on {{ baton.same_keys('edges', 'facts', pair + ends, nulls_match=true) }}
            and facts.place = 1
)

select
    release,
    setting,
    baseline,
    is_default_baseline,
    kpi,
    outcome,
    case
        when bool_or(outcome = 'fail') over (partition by release, setting, baseline) then 'fail'
        when bool_and(outcome = 'pass') over (partition by release, setting, baseline) then 'pass'
        else 'cannot_tell'
    end as release_outcome,
    cause,
    case cause
        when 'not_in_catalog' then 'needs a row in kpi_catalog that says which way is good'
        when 'not_a_share' then 'needs a margin and a target from 0 to 1, such as 0.05 for 5%'
        when 'not_measured' then unmeasured_reason
        when 'harm_found' then 'this harm occurred in the simulation, and no baseline excuses it'
        when 'harm_within_limit' then 'what was measured shows no more of this harm than is allowed'
        when 'missed_target' then 'the whole interval misses the target'
        when 'missed_by_labels' then 'the whole interval of the corrected rate misses the target'
        when 'regression' then 'the whole interval is worse than the baseline'
        when 'in_doubt' then 'needs ' || {{ baton.doubt_cure() }}
        when 'low_coverage' then 'too little of this release was measured'
        when 'met_target' then 'the whole interval meets the target; there is no baseline'
        when 'no_baseline' then 'needs a baseline in which it was measured'
        when 'target_in_doubt' then 'the interval does not show that the target is met'
        when 'missing_scenarios' then 'needs every scenario and noise that the baseline was run on'
        when 'logged_less' then 'less was measured than in the baseline, which could hide a fault'
        when 'no_spread' then 'needs results that vary: a mean has no interval without them'
        when 'within_margin' then 'the interval rules out a regression beyond the margin'
        when 'too_few' then 'too few results to rule out a regression beyond the margin'
    end as reason,
    case
        when cause = 'too_few' and short_of_margin between 0 and 1e9
            then cast(greatest(ceil(short_of_margin), 1) as bigint)
        when cause = 'target_in_doubt' and short_of_target between 0 and 1e9
            then cast(greatest(ceil(short_of_target), 1) as bigint)
    end as more_clusters_needed,
    value,
    ci_low,
    ci_high,
    target,
    coverage,
    baseline_value,
    difference,
    {{ baton.possible_difference('lowest_difference - width') }} as difference_low,
    {{ baton.possible_difference('highest_difference + width') }} as difference_high,
    margin,
    coalesce(clusters, own_clusters) as clusters,
    shortfall,
    missing_cases,
    coalesce(title, kpi) as title,
    unit,
    {{ baton.masked('worst_sender') }} as worst_sender,
    {{ baton.masked('worst_receiver') }} as worst_receiver,
    worst_handoff_type,
    worst_item,
    worst_name,
    coalesce(leads_with_range, false) as leads_with_range,
    warning,
    harm_limit,
    faults
from blamed
