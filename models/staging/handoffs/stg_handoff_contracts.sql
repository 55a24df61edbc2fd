-- One row per contract, numbered from the most general to the most specific. Lists of items are
-- written `|like|this|`, so that one is found by its bars.
with contracts as (
    select * from {{ ref('baton', 'setting_handoff_contracts') }}
)

select
    {{ baton.category('handoff_type') }} as handoff_type,
    {{ baton.actor_key('sender') }} as sender,
    {{ baton.actor_key('receiver') }} as receiver,
    {% for items in ['must_carry', 'must_mention'] %}
        '|' || {{ baton.category(baton.regex_replace(items, ' *[|,;] *', '|')) }} || '|'
            as {{ items }},
    {% endfor %}
    pickup_minutes,
    row_number() over (
        order by
            receiver is not null, sender is not null, handoff_type is not null,
            receiver, sender, handoff_type
    ) as specificity
from contracts
