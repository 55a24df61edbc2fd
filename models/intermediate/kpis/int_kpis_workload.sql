-- One row per episode for its tokens, one for its cost, and one per turn for its time.
with episodes as (
    select * from {{ ref('baton', 'core_episodes') }}
),

turns as (
    select * from {{ ref('baton', 'int_turns') }}
)

{{ baton.kpi_rows('episodes', {
    'tokens_per_episode': [
        'coalesce(input_tokens + output_tokens, input_tokens, output_tokens)', '1'
    ],
    'cost_per_episode': ['cost', '1'],
}) }}
union all
{{ baton.kpi_rows('turns', {'latency_seconds': ['seconds', '1']}) }}
