version: 2

models:
  - name: int_arm_names
    description: One row per enrolled arm or production release, with the arm that it stands for.

unit_tests:
  - name: int_arm_names_groups_releases_and_unites_spellings
    model: int_arm_names
    given:
      - {input: ref('stg_rollouts'), rows: []}
      - input: ref('stg_enrollments')
        rows:
          - {arm: Usual Care}
          - {arm: control}
          - {arm: V1}
      - input: ref('core_episodes')
        rows:
          - {release: v1, setting: production}
          - {release: v2.0-rc, setting: production}
          - {release: v3, setting: simulation}
      - input: ref('stg_release_arms')
        rows:
          - {spelling_key: control, arm: usual_care}
          - {spelling_key: v2 0 rc, arm: v2}
    expect:
      rows:
        - {name: Usual Care, arm: usual_care}
        - {name: control, arm: usual_care}
        - {name: V1, arm: v1}
        - {name: v1, arm: v1}
        - {name: v2.0-rc, arm: v2}
