-- One row per arm, outcome and risk band: all that an effect is worked out from.
select
    arm,
    outcome,
    risk_band,
    count(*) as index_discharges,
    count(value) as measured_discharges,
    sum(value) as total,
    avg(value) as mean,
    var_samp(value) as variance,
    max(gap) as gap
from {{ ref('baton', 'int_discharge_outcomes') }}
group by arm, outcome, risk_band
