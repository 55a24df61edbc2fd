-- Where does it break? The facts that hand-offs lose most often, by sender and receiver.
select
    setting,
    release,
    sender,
    receiver,
    item,
    name,
    omitted,
    altered,
    in_doubt,
    loss_rate,
    ci_low,
    ci_high
from {{ ref('baton', 'kpi_fact_loss') }}
where lost > 0
order by setting asc, release asc, lost desc, sender asc, receiver asc, item asc, name asc
