version: 2

models:
  - name: int_episodes
    description: Another name for `core_episodes`, which describes the columns. Baton itself does not read it.
    config: {access: public}
