-- One row per load. File names and ids given as flags stay out: either can name a patient.
{% set given_id = '((?:patient|encounter|episode)_id"\\s*:\\s*)"(?:[^"\\\\]|\\\\.)*"' %}

select
    load_id,
    load_order,
    sha256,
    format,
    {{ baton.masked(baton.regex_replace('options', given_id, '\\1"hidden"')) }} as options,
    {{ baton.regex_replace(baton.regex_replace('kinds', ':\\s*\\d+|[{}" ]', ''), ',', ', ') }}
        as kinds,
    loaded_at
from {{ ref('baton', 'stg_loads') }}
