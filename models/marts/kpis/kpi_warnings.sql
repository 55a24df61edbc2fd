-- One row per arm and warning about its outcomes.
select
    arm,
    warning,
    applies_to,
    message,
    cast(row_number() over (partition by arm order by place) as bigint) as gravity_rank
from {{ ref('baton', 'int_arm_warnings') }}
