"""The marts as a database describes them."""

from dataclasses import dataclass

import duckdb

from baton.warehouse.quoting import identifier, literal

_NUMBER_TYPES = (
    "TINYINT",
    "SMALLINT",
    "INTEGER",
    "BIGINT",
    "HUGEINT",
    "FLOAT",
    "DOUBLE",
    "DECIMAL",
)


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    description: str

    @property
    def is_figure(self) -> bool:
        """A number that says something, unlike one that only orders the rows."""
        return self.type.startswith(_NUMBER_TYPES) and self.name not in (
            "step",
            "arm_rank",
            "month",
            "position",
        )


@dataclass(frozen=True)
class Mart:
    name: str
    description: str
    columns: list[Column]

    def comments(self, table: str) -> list[str]:
        """Statements that put the descriptions on a copy, in DuckDB or PostgreSQL."""
        return [f"comment on table {table} is {literal(self.description)}"] + [
            f"comment on column {table}.{identifier(column.name)} is {literal(column.description)}"
            for column in self.columns
        ]

    def shareable_query(self) -> str:
        """Its rows as they may leave the warehouse: no number in a row marked `is_suppressed`."""
        has_small_cells = any(column.name == "is_suppressed" for column in self.columns)
        selected = []
        for column in self.columns:
            name = identifier(column.name)
            is_hidden = has_small_cells and column.is_figure
            shown = f"case when not is_suppressed then {name} end" if is_hidden else name
            selected.append(f"{shown} as {name}")
        return f"select {', '.join(selected)} from marts.{identifier(self.name)}"


def list_marts(connection: duckdb.DuckDBPyConnection) -> list[Mart]:
    tables = connection.execute(
        """
        select columns.table_name, coalesce(any_value(tables.comment), ''),
            list((column_name, data_type, coalesce(columns.comment, '')) order by column_index)
        from duckdb_columns() as columns
        left join duckdb_tables() as tables using (database_name, table_oid)
        where database_name = current_database() and columns.schema_name = 'marts'
            and not contains(columns.table_name, '__dbt_')
        group by columns.table_name
        order by columns.table_name
        """
    ).fetchall()
    return [
        Mart(name, description, [Column(*column) for column in columns])
        for name, description, columns in tables
    ]


def has_table(connection: duckdb.DuckDBPyConnection, name: str) -> bool:
    """In any schema."""
    sql = "select 1 from information_schema.tables where table_name = ?"
    return bool(connection.execute(sql, [name]).fetchall())
