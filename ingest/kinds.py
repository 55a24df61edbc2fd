"""The kinds of input, as the dbt project's YAML declares them."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from ingest.errors import InputError
from ingest.project import PROJECT_DIR, read_yaml
from ingest.wording import did_you_mean, listed

TRACES = "traces"

_SET_BY_INGEST = ("load_id", "line", "extra", "lacks", "work_key", "is_deleted")


@dataclass(frozen=True)
class Rule:
    """What a cell may hold."""

    type: str = "string"
    required: bool = False
    accepted: tuple[str, ...] = ()
    min: float | None = None
    max: float | None = None
    pattern: str | None = None
    format: str | None = None
    match: str | None = None

    @classmethod
    def of(cls, meta: Mapping[str, Any], type: str) -> "Rule":
        given = {name: meta[name] for name in cls.__annotations__ if name in meta}
        accepted = tuple(map(str, meta.get("accepted", ())))
        return cls(**{"type": type, **given, "accepted": accepted})


@dataclass(frozen=True)
class Kind:
    """An input table or a setting. `columns` are those that a user can fill."""

    name: str
    table: str
    description: str
    columns: Mapping[str, Rule]
    descriptions: Mapping[str, str]
    key: tuple[str, ...]
    one_of: tuple[str, ...] = ()
    period: tuple[str, ...] = ()
    keeps_defaults: bool = False
    names: Mapping[str, Rule] = field(default_factory=dict)
    value_columns: tuple[str, ...] = ()
    read_in_extra: tuple[str, ...] = ()
    retracts_by: tuple[str, ...] = ()
    outlives_replace: str = "false"

    @property
    def is_setting(self) -> bool:
        return self.table == "overrides"

    @property
    def may_lack(self) -> bool:
        """Whether a column that a file lacks keeps its earlier value."""
        return "lacks" in raw_tables()[self.table]

    @property
    def required(self) -> list[str]:
        return [name for name, rule in self.columns.items() if rule.required]

    def defaults(self) -> list[dict[str, str]]:
        """A setting's shipped rows."""
        (seed,) = (PROJECT_DIR / "seeds").rglob(f"default_{self.name}.csv")
        with seed.open(newline="", encoding="utf-8") as file:
            return list(csv.DictReader(file))


@cache
def kinds() -> dict[str, Kind]:
    inputs = [_input(table) for table in _raw()["tables"] if "key" in _meta(table)]
    seeds = sorted((PROJECT_DIR / "seeds").rglob("default_*.yml"))
    settings = [_setting(seed) for path in seeds for seed in read_yaml(path)["seeds"]]
    return {kind.name: kind for kind in (*inputs, *settings)}


def kind_named(name: str) -> Kind:
    plain = name.strip().lower().replace("-", "_").removeprefix("default_")
    if plain not in kinds():
        raise InputError(
            f"There is no kind called {name}.{did_you_mean(plain, kinds())} "
            f"The kinds are {listed(kinds())}."
        )
    return kinds()[plain]


@cache
def raw_tables() -> dict[str, dict[str, str]]:
    """Each table of raw, with the SQL type of each column."""
    return {
        table["name"]: {column["name"]: column["data_type"] for column in table["columns"]}
        for table in _raw()["tables"]
    }


def format_version() -> int:
    return int(_meta(_raw())["format_version"])


def _input(table: Mapping[str, Any]) -> Kind:
    meta = _meta(table)
    columns = [
        column
        for column in table["columns"]
        if column["name"] not in _SET_BY_INGEST and not column["name"].endswith("_offset")
    ]
    return Kind(
        name=meta.get("kind", table["name"]),
        table=table["name"],
        description=table["description"],
        columns={column["name"]: Rule.of(_meta(column), column["data_type"]) for column in columns},
        descriptions={column["name"]: column["description"] for column in columns},
        key=tuple(meta["key"]),
        one_of=tuple(meta.get("one_of", ())),
        period=tuple(meta.get("period", ())),
        read_in_extra=tuple(meta.get("read_in_extra", ())),
        retracts_by=tuple(meta.get("retracts_by", ())),
        outlives_replace=meta.get("outlives_replace", "false"),
    )


def _setting(seed: Mapping[str, Any]) -> Kind:
    meta = _meta(seed)
    types = seed["config"]["column_types"]
    declared = {column["name"]: column for column in seed.get("columns", ())}
    value_columns = tuple(meta.get("value_columns", ()))
    value_type = types[value_columns[0]] if value_columns else "string"
    return Kind(
        name=seed["name"].removeprefix("default_"),
        table="overrides",
        description=seed.get("description", ""),
        columns={name: Rule.of(_meta(declared.get(name, {})), types[name]) for name in types},
        descriptions={name: declared.get(name, {}).get("description", "") for name in types},
        key=tuple(meta["key"]),
        keeps_defaults=meta.get("keeps_defaults", False),
        names={n: Rule.of(rule or {}, value_type) for n, rule in meta.get("names", {}).items()},
        value_columns=value_columns,
    )


def _meta(node: Mapping[str, Any]) -> Mapping[str, Any]:
    meta: Mapping[str, Any] = node.get("config", {}).get("meta", {})
    return meta


@cache
def _raw() -> Any:
    return read_yaml(PROJECT_DIR / "models" / "staging" / "_sources.yml")["sources"][0]
