-- One row: whether the data is synthetic, and how old it is.
{% set reach %}
    concat_ws(
        ' · ',
        'Built ' || left(cast(built_at as text), 16) || ' UTC',
        {% for input in ['traces', 'encounters', 'work', 'annotations'] %}
            coalesce('{{ input }} through ' || cast({{ input }}_through as text), 'no {{ input }}'),
        {% endfor %}
        (
            select 'data-quality findings: ' || nullif(count(*), 0) || ', which baton show lists'
            from {{ schema }}.kpi_data_quality
            where status = 'finding'
        )
    )
{% endset %}
select
    '<div class="baton-card">'
    || {{ say.tag('synthetic', "case when is_synthetic then " ~ synthetic ~ " end") }}
    || {{ say.tag('reach', reach) }} || '</div>' as card
from {{ schema }}.kpi_build
