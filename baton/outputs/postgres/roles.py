"""The three roles that read a published schema."""

import re
from dataclasses import dataclass

from adbc_driver_postgresql import dbapi

from baton.outputs.postgres.sql import select, table_name
from baton.warehouse.marts import Mart
from baton.warehouse.quoting import identifier, literal

READS = {
    "viewer": ("kpi_",),
    "finance": ("kpi_", "roi_"),
    "analyst": ("kpi_", "roi_", "fct_"),
}

_DEFAULT = "baton"
# The comment on kpi_build ends with this, so a run that forgets --roles opens nothing to others.
_MEMO = " Published with --roles "


@dataclass(frozen=True)
class Access:
    warnings: list[str]
    # There are roles, and the schema lets none of them in.
    is_shut: bool


def remembered(cursor: dbapi.Cursor, schema: str) -> str:
    """What the names of the schema's roles start with."""
    comments = select(
        cursor,
        f"""
        select obj_description(pg_class.oid, 'pg_class')
        from pg_class join pg_namespace on pg_namespace.oid = relnamespace
        where nspname = {literal(schema)} and relname = 'kpi_build'
        """,
    )
    memo = re.search(rf"{_MEMO}([a-z0-9_]+)\.$", "".join(text or "" for (text,) in comments))
    return memo[1] if memo else _DEFAULT


def grant(cursor: dbapi.Cursor, marts: list[Mart], schema: str, name: str, former: str) -> Access:
    """Lets the roles that start with `name` read, in place of those that start with `former`."""
    if name != former:
        tables = ", ".join(table_name(schema, mart.name) for mart in marts)
        for role in _existing(cursor, former):
            cursor.execute(f"revoke select on {tables} from {role}")
            cursor.execute(f"revoke usage on schema {identifier(schema)} from {role}")
    if name != _DEFAULT:
        (build,) = (mart for mart in marts if mart.name == "kpi_build")
        memo = literal(f"{build.description}{_MEMO}{name}.")
        cursor.execute(f"comment on table {table_name(schema, build.name)} is {memo}")

    warnings = _create(cursor, name)
    roles = _existing(cursor, name)
    for role in roles:
        reads = READS[role.rpartition("_")[2]]
        readable = [table_name(schema, mart.name) for mart in marts if mart.name.startswith(reads)]
        cursor.execute(f"grant usage on schema {identifier(schema)} to {role}")
        cursor.execute(f"grant select on {', '.join(readable)} to {role}")

    # A grant on someone else's schema does nothing, and PostgreSQL does not call that an error.
    shut_out = [role for role in roles if not _may_enter(cursor, role, schema)]
    if shut_out:
        warnings.append(
            f"This login may not open the schema {schema} to others. Have its owner run "
            f"`grant usage on schema {identifier(schema)} to {', '.join(shut_out)}`."
        )
    if others := _other_databases(cursor, name):
        warnings.append(
            f"Roles span the server, so whoever is in {name}_analyst, {name}_finance or "
            f"{name}_viewer reads both this database and {', '.join(others)}. "
            "Give each deployment roles of its own with --roles NAME."
        )
    return Access(warnings, is_shut=bool(roles) and shut_out == roles)


def _create(cursor: dbapi.Cursor, name: str) -> list[str]:
    existing = _existing(cursor, name)
    statements = [f"create role {role} nologin" for role in _names(name) if role not in existing]
    may_create = "select rolsuper or rolcreaterole from pg_roles where rolname = current_user"
    if statements and select(cursor, may_create) != [(True,)]:
        return [
            "Roles are missing, and this login may not create them. Have an administrator run "
            f"`{'; '.join(statements)}`, then publish again."
        ]
    for statement in statements:
        cursor.execute(statement)
    return []


def _may_enter(cursor: dbapi.Cursor, role: str, schema: str) -> bool:
    asked = f"select has_schema_privilege({literal(role)}, {literal(schema)}, 'usage')"
    return select(cursor, asked) == [(True,)]


def _names(name: str) -> list[str]:
    return [f"{name}_{reader}" for reader in READS]


def _existing(cursor: dbapi.Cursor, name: str) -> list[str]:
    known = {role for (role,) in select(cursor, "select rolname::text from pg_roles")}
    return [role for role in _names(name) if role in known]


def _other_databases(cursor: dbapi.Cursor, name: str) -> list[str]:
    """Those in which the same roles were granted a table."""
    rows = select(
        cursor,
        f"""
        select distinct datname::text
        from pg_shdepend
        join pg_database on pg_database.oid = dbid
        join pg_roles on pg_roles.oid = refobjid
        where deptype = 'a' and classid = 'pg_class'::regclass and datname <> current_database()
            and rolname in ({", ".join(map(literal, _names(name)))})
        order by 1
        """,
    )
    return [database for (database,) in rows]
