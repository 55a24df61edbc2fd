-- One row per arm and check that it failed, in plain words, the gravest first.
-- No message holds a figure, so none can give away a small count of patients.
{% set warnings = [
    ('design', 'no_cohort', 'all',
     'with no enrollments and no cohort the whole hospital is the control, so the effect stays out of the forecast'),
    ('design', 'before_after', 'all',
     'only a before-and-after comparison, and rates drift by themselves'),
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
    ('input', 'no_dispositions', 'readmissions',
     'the encounters have no dispositions, so deaths and transfers are not excluded'),
    ('input', 'no_diagnoses', 'all',
     'risk bands come from LACE without diagnoses, which understates risk'),
    ('input', 'low_coverage', 'work',
     'many discharges have no measured work and are left out of the minutes'),
    ('input', 'unlinked_work', 'work',
     'over 5% of the work links to no discharge (see kpi_links)'),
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
)

{% for checks, warning, applies_to, message in warnings %}
    select
        arm,
        '{{ warning }}' as warning,
        '{{ applies_to }}' as applies_to,
        '{{ message }}' as message,
        cast({{ loop.index }} as bigint) as place
    from {{ checks }}_checks
    where {{ warning }}
    {{ 'union all' if not loop.last }}
{% endfor %}
