-- One row per release: what changed for clinicians and patients, and the forecast.
{# The forecast's lesser figures would only repeat its warning. #}
{% set warning = "case when figure !~ '^(forecast_|chance_)' then warning end" %}
select
    {{ say.subject('headline') }} as release,
    '<div class="baton-card worth">'
    || string_agg({{ say.figure(warning) }}, '' order by position) || '</div>' as card
from {{ schema }}.kpi_headline as headline
where section = 'worth'
group by headline.release, headline.arm
