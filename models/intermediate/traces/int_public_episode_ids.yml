version: 2

models:
  - name: int_public_episode_ids
    description: One row per episode. Marts show `public_episode_id`, which holds no patient's or encounter's id.
