"""Publishes the marts to PostgreSQL: the tables, and the roles that read them."""
