"""SQL that reads raw.spans by the setting `span_attributes`, for use before any model has run."""

from collections.abc import Iterable, Mapping

from duckdb import DuckDBPyConnection as Connection

from ingest.kinds import kinds
from ingest.store.settings import present_rows

Place = Mapping[str, str]


class Vocabulary:
    def __init__(self, connection: Connection) -> None:
        self._rows = present_rows(connection, kinds()["span_attributes"])
        self._rows.sort(key=lambda row: (float(row.get("priority") or 0), row["attribute"]))

    def meaning(self, name: str) -> str:
        return first_of(attribute(r["attribute"], r) for r in self._rows if r["meaning"] == name)


def attribute(key: str, place: Place) -> str:
    path = place.get("path")
    if key.startswith("event:"):
        names = "json_extract_string(try_cast(events as json), '$[*].name')"
        every = "json_extract_string(try_cast(events as json), '$[*].attributes')"
        value = f"{every}[list_position({names}, {literal(key.removeprefix('event:'))})]"
    else:
        value = f"coalesce(attributes[{literal(key)}], resource[{literal(key)}])"
    return at_path(value, path) if path else matched(value, place.get("pattern"))


def at_path(value: str, path: str) -> str:
    return f"(try_cast({value} as json) ->> {literal(path if path[0] == '$' else '$.' + path)})"


def matched(value: str, pattern: str | None) -> str:
    if not pattern:
        return value
    has_group = rf"regexp_matches({literal(pattern)}, '(^|[^\\])\(([^?]|\?P?<)')"
    grouped = f"if({has_group}, {literal(pattern)}, {literal(f'({pattern})')})"
    return f"nullif(regexp_extract({value}, {grouped}, 1), '')"


def first_of(values: Iterable[str]) -> str:
    return f"coalesce({', '.join([*values, 'cast(null as string)'])})"


def literal(value: str) -> str:
    return "'" + value.replace("'", "''") + "'"
