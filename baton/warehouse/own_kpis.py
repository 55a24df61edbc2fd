"""A user's own KPIs: one SELECT in each file of the home's `kpis` folder."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection as Connection

from baton.errors import InputError
from baton.warehouse.home import BUILT_SCHEMAS, Home
from ingest.columns import category
from ingest.kinds import kind_named
from ingest.project import PROJECT_DIR
from ingest.store import raw
from ingest.store.settings import present_rows
from ingest.wording import listed

# The other marts are built from the KPIs, or have no episode.
_MARTS = ("fct_episodes", "fct_handoffs", "fct_handoff_facts")
_COLUMNS = ("episode_id", "numerator", "denominator")


@dataclass(frozen=True)
class OwnKpi:
    path: Path
    select: str
    models: list[str]


def read(home: Home, connection: Connection) -> list[OwnKpi]:
    """Refuses any that the build would leave out, or count wrongly."""
    kpis = []
    for path in sorted(home.own_kpis.glob("[!.]*.sql")):
        try:
            _check_name(connection, path.stem)
            select = _one_select(path.read_bytes())
            kpis.append(OwnKpi(path, select, _models_read(connection, select)))
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
    return kpis


def for_dbt(kpis: list[OwnKpi]) -> dict[str, str]:
    """The variable that the model int_kpis_own reads."""
    given = {kpi.path.stem: {"select": kpi.select, "models": kpi.models} for kpi in kpis}
    return {"BATON_OWN_KPIS": json.dumps(given)}


def name_the_fault(connection: Connection, kpis: list[OwnKpi]) -> None:
    """After int_kpis_own failed, as dbt's error names neither the file nor its line."""
    connection.execute(f"set search_path = '{','.join(BUILT_SCHEMAS)}'")
    for kpi in kpis:
        try:
            columns = [name.lower() for name in connection.sql(kpi.select).columns]
        except (duckdb.BinderException, duckdb.CatalogException) as error:
            raise InputError(f"{kpi.path}: {error}") from None
        if missing := [name for name in _COLUMNS if name not in columns]:
            raise InputError(
                f"{kpi.path}: it gives no {listed(missing, 'or')}. Select {listed(_COLUMNS)}."
            )


def _check_name(connection: Connection, name: str) -> None:
    catalog = kind_named("kpi_catalog")
    if not re.fullmatch("[a-z0-9]+(_[a-z0-9]+)*", name):
        raise InputError("the file names the KPI, so write it like calls_per_episode.sql.")
    if name in (row["kpi"] for row in catalog.defaults()):
        raise InputError("Baton has a KPI of this name. Give the file another.")
    rows = [row for row in present_rows(connection, catalog) if category(row["kpi"]) == name]
    if not rows:
        raise InputError(
            "this KPI has no row in kpi_catalog. Ingest a CSV file such as\n"
            f"kpi,title,unit,good_direction\n{name},Its name in words,share,up"
        )
    if any(row.get("label") for row in rows):
        raise InputError("kpi_catalog reads this KPI from a label. Give the file another name.")


def _one_select(content: bytes) -> str:
    """Without its semicolon, so that it can stand inside another query."""
    try:
        text = content.decode("utf-8-sig")
        statements = duckdb.extract_statements(text)
    except UnicodeDecodeError:
        raise InputError("it is not UTF-8. Save it as that.") from None
    except duckdb.ParserException as error:
        raise InputError(str(error)) from None
    if [statement.type for statement in statements] != [duckdb.StatementType.SELECT]:
        raise InputError("it must hold one SELECT, and nothing else.")
    encoded = text.encode()
    ends = (start for start, _ in duckdb.tokenize(text) if encoded[start : start + 1] == b";")
    return encoded[: next(ends, None)].decode()


def _models_read(connection: Connection, select: str) -> list[str]:
    tree = json.loads(raw.value(connection, "select json_serialize_sql(?)", select))
    known = {path.stem for path in (PROJECT_DIR / "models").rglob("*.sql")}
    models = set()
    for schema, table in _tables(tree):
        if schema:
            # dbt would not know to build that table first.
            raise InputError(f"write {table} without its schema.")
        models |= {table} & known
    inner = {model for model in models if model.startswith(("stg_", "int_", "core_"))}
    if others := sorted(models - inner - set(_MARTS)):
        raise InputError(f"it reads {listed(others)}. Of the marts, use {listed(_MARTS, 'or')}.")
    if inner and inner != models:
        raise InputError(
            f"it reads both {min(models - inner)} and {min(inner)}, whose episode ids can differ. "
            "Read only marts, or none."
        )
    return sorted(models)


def _tables(node: object) -> Iterator[tuple[str, str]]:
    if isinstance(node, dict):
        if node.get("type") == "BASE_TABLE":
            yield node["schema_name"], node["table_name"].lower()
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _tables(child)
