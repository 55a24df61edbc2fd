-- One row per release: each question with its answer and its figures.
with sections as (
    select
        {{ say.subject('headline') }} as subject,
        section,
        min(position) as position,
        string_agg({{ say.figure() }}, '' order by position) as figures
    from {{ schema }}.kpi_headline as headline
    where section in ('handoffs', 'noise', 'escalation', 'safety')
    group by release, arm, section
),

answered as (
    select
        sections.*,
        case section
            when 'handoffs' then 'Did the baton reach the next person or agent intact?'
            when 'noise' then 'Did noise throw it off?'
            when 'escalation' then 'Did it ask for help when it had to, and only then?'
            else 'Was it safe?'
        end as question,
        case section
            when 'handoffs' then baton_answer
            when 'noise' then noise_answer
            when 'escalation' then escalation_answer
        end as answer
    from sections
    left join {{ schema }}.kpi_overview as overview on subject = {{ say.subject('overview') }}
)

select
    subject as release,
    '<div class="baton-card columns">' || string_agg(
        '<div class="' || section || ' ' || coalesce(answer, '') || '">'
        || {{ say.tag('question', 'question') }}
        || {{ say.tag('answer', say.sentence("replace(answer, '_', ' ')")) }} || figures || '</div>',
        '' order by position
    ) || '</div>' as card
from answered
group by subject
