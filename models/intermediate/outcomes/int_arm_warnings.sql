-- One row per arm and check that it failed, in plain words, the gravest first.
-- No message holds a figure, so none can give away a small count of patients.
{% set unparallel = ' did not move in parallel in started and waiting units before the start,'
    ~ ' so that effect is not proven' %}
{% set warnings = [
    ('design', 'no_cohort', 'all',
     'with no enrollments and no cohort the whole hospital is the control, so the effect stays out of the forecast'),
    ('design', 'before_after', 'all',
     'only a before-and-after comparison, and rates drift by themselves'),
    ('design', 'interrupted', 'all',
     'no unit waited, so whatever else changed at the start passes for an effect'),
    ('design', 'small_rollout', 'all',
     'the roll-out needs four units of which some wait, or else 12 months before its start and 6 after, and no enrollments that overrule it, so trends and differences between units pass for an effect and the interval is too narrow'),
    ('design', 'groups_seem_assigned', 'all',
     'groups seem to have been assigned, as the unit, facility or month tells the arm, so the interval is too narrow and nothing is proven (add cluster to the enrollments, or load rollouts)'),
    ('design', 'clusters_switched', 'all',
     'clusters went from usual care to the arm, so a trend would pass for an effect and nothing is proven (load their start dates as rollouts)'),
    ('design', 'unparallel_readmissions', 'readmissions', 'readmissions' ~ unparallel),
    ('design', 'unparallel_revisits', 'emergency_revisits', 'emergency revisits' ~ unparallel),
    ('design', 'unparallel_minutes', 'work', 'minutes or their cost' ~ unparallel),
    ('design', 'unparallel_after_hours', 'work', 'after-hours minutes' ~ unparallel),
    ('design', 'unparallel_rework', 'work', 'minutes of rework' ~ unparallel),
    ('design', 'more_observation_stays', 'readmissions',
     'clearly more patients came back to observation than under usual care, so the forecast counts those returns as readmissions'),
    ('design', 'uneven_split', 'all',
     'the randomised split is further from randomisation_ratio than chance explains, so patients may have been lost or chosen'),
    ('design', 'arms_from_episodes', 'all',
     'arms follow who had an episode, and the patients whom the agent reached may differ from the rest'),
    ('design', 'unlike_risk_mix', 'all',
     'the risk mix is unlike that of usual care, and the effect allows for risk bands but for no other difference'),
    ('design', 'unlike_band_sources', 'all',
     'one side has more of its risk bands from LACE than the other, so a band may not mean the same in both'),
    ('design', 'bands_left_out', 'all',
     'part of the arm is left out of the effect, because its risk bands have too few discharges to compare'),
    ('design', 'too_few_discharges', 'readmissions',
     'too few discharges or readmissions for the interval to be trusted'),
    ('design', 'too_few_measured', 'work',
     'too few discharges have measured work for the interval to be trusted'),
    ('design', 'unlike_coverage', 'work',
     'work-log coverage is unlike that of usual care, so a saving may be only a gap in the log'),
    ('design', 'no_variation', 'work',
     'minutes do not vary within a risk band, so the interval hides the real uncertainty'),
    ('input', 'unknown_classes', 'readmissions',
     'encounters of an unknown class are left out (add their spellings to encounter_classes)'),
    ('input', 'unknown_dispositions', 'readmissions',
     'stays with an unknown disposition are not excluded (add their spellings to dispositions)'),
    ('input', 'never_closed', 'readmissions',
     'a patient was admitted again with an earlier encounter still open, which hides those stays (give it a discharged_at)'),
    ('input', 'no_planned_flag', 'readmissions',
     'the encounters have no planned flag, so planned returns count as readmissions'),
    ('input', 'missing_code_lists', 'readmissions',
     'planned_rule asks for lists of codes that are not all loaded, so the planned flag decides (ingest them as value_sets)'),
    ('input', 'no_procedures', 'readmissions',
     'no procedures are loaded, so the CMS rule finds almost no planned return'),
    ('input', 'unknown_codes', 'readmissions',
     'some principal diagnoses or procedures are in no CCS list, so the CMS rule may misjudge their stays (load the value_sets of their year)'),
    ('input', 'uncoded_stays', 'readmissions',
     'some stays have no principal diagnosis, which the CMS rule needs, and where they have no procedure either the planned flag decides'),
    ('input', 'no_dispositions', 'readmissions',
     'the encounters have no dispositions, so deaths and transfers are not excluded'),
    ('input', 'no_diagnoses', 'all',
     'risk bands come from LACE without diagnoses, which understates risk'),
    ('input', 'low_coverage', 'work',
     'many discharges have no measured work and are left out of the minutes'),
    ('input', 'unlinked_work', 'work',
     'over 5% of the work links to no discharge (see kpi_links)'),
    ('input', 'overlapping_work', 'work',
     'logged work overlaps events of the same user in the audit log, so those minutes count twice'),
    ('input', 'estimated_minutes', 'work',
     'minutes are estimated, wholly or partly, from standard_minutes'),
    ('input', 'missing_minutes', 'work',
     'discharges with work of unknown length are left out (add its activity to standard_minutes)'),
    ('input', 'missing_start_times', 'work',
     'discharges with work that has no start time are left out of the after-hours minutes'),
    ('input', 'unpriced_roles', 'work',
     'labour cost is unknown, because a role in kpi_work has no rate in role_rates'),
    ('input', 'default_rates', 'work',
     'labour is priced at default rates, in US dollars of 2024 (give your own in role_rates)'),
    ('input', 'unpriced_models', 'cost',
     'model cost leaves out episodes that used a model with no price in model_prices'),
] %}

with design_checks as (
    select * from {{ ref('baton', 'int_design_checks') }}
),

input_checks as (
    select * from {{ ref('baton', 'int_input_checks') }}
),

rollouts as (
    select * from {{ ref('baton', 'stg_rollouts') }}
),

places as (
    select distinct coalesce(unit, facility) as place from {{ ref('baton', 'stg_encounters') }}
),

unknown_units as (
    select {{ baton.join_distinct("replace(rollouts.unit, ';', ',')") }} as names
    from rollouts
    left join places on rollouts.unit_key = {{ baton.spelling('places.place') }}
    where places.place is null
)

select distinct
    names.arm,
    'unknown_units' as warning,
    'all' as applies_to,
    'no encounter names ' || unknown_units.names || ' of the roll-out (spell each unit as the'
    || ' column unit of the encounters does, or load those again with that column)' as message,
    cast(0 as bigint) as place
from rollouts
inner join {{ ref('baton', 'int_arm_names') }} as names on rollouts.arm = names.name
inner join unknown_units on unknown_units.names is not null

{% for checks, warning, applies_to, message in warnings %}
    union all
    select
        arm,
        '{{ warning }}' as warning,
        '{{ applies_to }}' as applies_to,
        '{{ message }}' as message,
        cast({{ loop.index }} as bigint) as place
    from {{ checks }}_checks
    where {{ warning }}
{% endfor %}
