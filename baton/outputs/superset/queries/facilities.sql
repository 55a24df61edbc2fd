-- One row per release, facility and rate that the three questions show.
select
    {{ say.subject('headline') }} as release,
    row_number() over (order by slice, headline.position) as position,
    slice as facility,
    headline.title,
    shown,
    counted
from (
    select
        kpi,
        release,
        setting,
        slice,
        case when is_suppressed then 'hidden' else {{ say.rate('value') }} end as shown,
        concat_ws(
            '; ',
            {{ say.number('numerator') }} || ' of ' || {{ say.number('denominator') }},
            case when value is null and not is_suppressed then reason end
        ) as counted
    from {{ schema }}.kpi_slices
    where dimension = 'facility'
) as slices
inner join {{ schema }}.kpi_headline as headline
    on slices.kpi = headline.figure
    and slices.release = headline.release
    and slices.setting = headline.setting
where section in ('handoffs', 'escalation')
