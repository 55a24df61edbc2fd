version: 2

models:
  - name: stg_actors
    description: One row per name in the setting actors, with the actor that it stands for.

unit_tests:
  - name: another_name_for_an_actor_takes_its_kind
    model: stg_actors
    given:
      - input: ref('setting_actors')
        rows:
          - {actor: Charge Nurse, kind: human, is_traced: false}
          - {actor: RN, same_as: charge-nurse}
          - {actor: Pharmacy Bot, same_as: meds, kind: agent}
    expect:
      rows:
        - {actor_key: chargenurse, actor: charge_nurse, kind: human, is_traced: false}
        - {actor_key: rn, actor: charge_nurse, kind: human, is_traced: false}
        - {actor_key: pharmacybot, actor: meds, kind: agent, is_traced: null}
