"""The Superset dashboard: `dashboard.yml` lays it out, and `queries/` reads the published marts."""
