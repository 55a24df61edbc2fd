-- One row per episode that has spans.
{{ baton.watched() }}

{% set shown = ['scenario_id', 'task_template', 'ux_pattern', 'persona', 'noise'] %}

with episodes as (
    select * from {{ ref('baton', 'int_episode_descriptions') }}
),

totals as (
    select * from {{ ref('baton', 'int_episode_totals') }}
),

public_ids as (
    select * from {{ ref('baton', 'int_public_episode_ids') }}
)

select
    episodes.episode_id,
    public_ids.public_episode_id,
    episodes.replayed_id,
    {{ baton.masked('episodes.release', 'stg_record_numbers') }} as release,
    case
        when episodes.setting = 'simulation' and episodes.scenario_id is not null
            then {{ baton.masked('episodes.scenario_id') }}
        else public_ids.public_episode_id
    end as cluster_id,
    {{ baton.own_encounter_id('episodes') }} as encounter_id,
    {{ baton.own_patient_id('episodes') }} as patient_id,
    {% for column in baton.episode_columns() | reject('in', ['encounter_id', 'patient_id']) %}
        {% set cell = 'episodes.' ~ column %}
        {{ baton.masked(cell) if column in shown else cell }} as {{ column }},
    {% endfor %}
    episodes.encounter_id_found_in,
    episodes.patient_id_found_in,
    {{ baton.masked('totals.model') }} as model,
    totals.started_at,
    totals.ended_at,
    totals.spans,
    totals.llm_calls,
    totals.tool_calls,
    totals.tool_errors,
    totals.input_tokens,
    totals.output_tokens,
    totals.cached_tokens,
    case
        when totals.has_unknown_cost then null
        -- No model call is free, unless the release's traces show no priced call at all.
        when count(totals.known_cost) over (partition by episodes.release) > 0
            then coalesce(totals.known_cost, 0)
    end as cost,
    totals.has_base_model_price
from episodes
inner join totals on episodes.episode_id = totals.episode_id
inner join public_ids on episodes.episode_id = public_ids.episode_id
{{ baton.join_own_ids('episodes') }}
