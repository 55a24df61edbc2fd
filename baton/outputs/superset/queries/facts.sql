-- One row per release, route and kind of fact that was lost or is in doubt, the worst first.
select
    subject as release,
    row_number() over (
        partition by subject order by ci_low desc nulls last, lost desc, sender, receiver, item
    ) as position,
    replace(item, '_', ' ') as item,
    {{ say.route() }} as route,
    {{ say.rate('loss_rate') }} as lost,
    {{ say.counted('lost', 'checked') }} as counted
from {{ schema }}.kpi_item_loss as losses
{{ say.join_release('losses') }}
where losses.lost > 0 or in_doubt > 0
