-- One row per finding of the Human Phenotype Ontology and spelling that means exactly it.
{{ config(materialized='view') }}

select distinct
    name as finding,
    {{ baton.spelling('spelling') }} as spelling
from {{ source('raw', 'open_names') }}
-- The shorter ones are abbreviations, which mean other things in a ward's notes.
where item = 'symptom' and length(spelling) > 4
