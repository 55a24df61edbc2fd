"""The files of the home's `kpis` folder. The macro `own_kpis` builds them, or refuses them."""

import json
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection as Connection

from baton.errors import InputError
from baton.warehouse.home import BUILT_SCHEMAS, Home
from ingest.wording import listed

_COLUMNS = ("episode_id", "numerator", "denominator")


def read(home: Home) -> dict[Path, str]:
    queries = {}
    for path in sorted((home.path.resolve() / home.own_kpis.name).glob("[!.]*.sql")):
        try:
            queries[path] = path.read_text("utf-8-sig")
            duckdb.extract_statements(queries[path])
        except UnicodeDecodeError:
            raise InputError(f"{path}: it is not UTF-8. Save it as that.") from None
        except duckdb.ParserException as error:
            raise InputError(f"{path}: {error}") from None
    return queries


def for_spark(queries: dict[Path, str]) -> dict[str, str]:
    return {"BATON_OWN_KPIS": json.dumps({str(path): text for path, text in queries.items()})}


def repeat_refusals(queries: dict[Path, str], failure: str) -> None:
    """A file that the macro refused is bad input, not a broken build."""
    starts = tuple(f"{path}: " for path in queries)
    if refusals := [
        line for line in map(str.strip, failure.splitlines()) if line.startswith(starts)
    ]:
        raise InputError("\n".join(refusals)) from None


def name_the_fault(connection: Connection, queries: dict[Path, str]) -> None:
    """After int_kpis_own failed, as DuckDB's error there names neither the file nor its line."""
    connection.execute(f"set search_path = '{','.join(BUILT_SCHEMAS)}'")
    for path, query in queries.items():
        try:
            columns = [name.lower() for name in connection.sql(query).columns]
        except (duckdb.BinderException, duckdb.CatalogException) as error:
            raise InputError(f"{path}: {error}") from None
        if missing := [name for name in _COLUMNS if name not in columns]:
            raise InputError(
                f"{path}: it gives no {listed(missing, 'or')}. Select {listed(_COLUMNS)}."
            )
