version: 2

models:
  - name: int_kpis_own
    description: The rows of a user's own KPIs. Each is a SELECT in the home's `kpis` folder, over the models that this one depends on.
