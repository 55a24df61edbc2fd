-- One row per release: its overall light, and why.
{% set heading %}
    subject || case when subjects.setting = 'simulation' then ', in simulation' else '' end
    || ': ' || coalesce(light, 'nothing to judge')
{% endset %}
select
    subject as release,
    '<div class="baton-card light ' || coalesce(light, 'plain') || '">'
    || {{ say.tag('answer', heading) }}
    || {{ say.tag('why', say.sentence('light_reason') ~ " || '.'") }} || '</div>' as card
from {{ say.subjects() }}
left join {{ schema }}.kpi_overview as overview on subject = {{ say.subject('overview') }}
