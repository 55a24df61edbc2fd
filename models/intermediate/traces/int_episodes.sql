-- One row per episode: core_episodes, under the name that users' own models may know it by.
{{ config(materialized='view') }}

select
    episode_id,
    public_episode_id,
    release,
    cluster_id,
    setting,
    encounter_id,
    patient_id,
    scenario_id,
    task_template,
    ux_pattern,
    persona,
    noise,
    needs_escalation,
    expected_tools,
    milestones,
    encounter_id_found_in,
    patient_id_found_in,
    model,
    started_at,
    ended_at,
    spans,
    llm_calls,
    tool_calls,
    tool_errors,
    input_tokens,
    output_tokens,
    cached_tokens,
    cost
from {{ ref('baton', 'core_episodes') }}
