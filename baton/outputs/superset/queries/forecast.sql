-- One row per release, assumption set and month of the forecast.
select subject as release, scenario, month, cumulative_net
from {{ schema }}.roi_forecast as forecast
{{ say.join_forecast('forecast') }}
