"""Where the marts are published, and the one function that sends them there."""

import re
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from baton.errors import InputError, missing_extra

if TYPE_CHECKING:
    import duckdb


# PostgreSQL cuts a name at 63 bytes, and keeps those that start with pg_ for itself.
_ROLES_NAME = re.compile(r"(?!pg(_|$))[a-z][a-z0-9_]{0,49}")


@dataclass(frozen=True)
class Target:
    """A folder, or a schema in PostgreSQL. As text it never shows a password."""

    address: str = field(repr=False)
    schema: str = "baton"
    # What the roles' names start with. None keeps the roles that the schema has.
    roles: str | None = None

    def __post_init__(self) -> None:
        if self.is_server:
            if not find_spec("adbc_driver_postgresql"):
                raise missing_extra("PostgreSQL", "postgres")
        elif "://" in self.address or "password=" in self.address:
            raise InputError(
                "The target must be a folder, or a URL that starts with postgresql://."
            )
        elif self.roles is not None:
            raise InputError("A folder has no roles. Leave out --roles, or publish to PostgreSQL.")
        if self.roles is not None and not _ROLES_NAME.fullmatch(self.roles):
            raise InputError(
                "--roles takes a name such as north: up to 50 small letters, digits and _, "
                "starting with a letter, and not with pg_."
            )

    @property
    def is_server(self) -> bool:
        return self.address.startswith(("postgresql://", "postgres://"))

    def __str__(self) -> str:
        return f"the schema {self.schema}" if self.is_server else self.address


def publish(connection: "duckdb.DuckDBPyConnection", target: Target) -> list[str]:
    """Copies the snapshot's marts, and returns what the user should be warned of."""
    from baton.warehouse.marts import list_marts

    marts = list_marts(connection)
    if target.is_server:
        from baton.outputs.postgres.tables import publish_postgres

        return publish_postgres(connection, marts, target)

    from baton.outputs.parquet import publish_parquet

    publish_parquet(connection, marts, Path(target.address))
    return []
