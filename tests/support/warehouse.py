"""A real warehouse that builds in a second or two, by replaying the compiled SQL."""

import csv
import shutil
import uuid
from types import SimpleNamespace
from unittest.mock import patch

from click.testing import CliRunner

from baton.cli import baton
from baton.outputs.rows import fetch
from baton.warehouse.home import Home
from baton.warehouse.marts import Column, Mart
from ingest.database import connect
from ingest.store import raw
from tests.support.replay import Tables


def run_baton(*arguments):
    """Run the command line in this process. The result has exit_code, stdout and stderr."""
    return CliRunner().invoke(baton, [str(a) for a in arguments], catch_exceptions=False)


class Warehouse:
    def __init__(self, path, compiled):
        self.home = Home(path)
        self.compiled = compiled

    @classmethod
    def empty(cls, path, compiled):
        shutil.copy(compiled.seeded_database, Home(path).database)
        return cls(path, compiled)

    def copy(self, path):
        shutil.copytree(self.home.path, path, dirs_exist_ok=True)
        return Warehouse(path, self.compiled)

    def run(self, command, *arguments):
        return run_baton(command, "--home", self.home.path, *arguments)

    def ingest(self, *arguments):
        # Homes with the same pseudonyms can share more tables.
        with patch.object(raw, "secrets", SimpleNamespace(token_hex=lambda size: "5e" * size)):
            result = self.run("ingest", *arguments)
        assert result.exit_code == 0, result.output
        return self

    def load(self, kind, rows):
        """Ingest one CSV of this kind, given as its text or as a list of dicts."""
        path = self.home.path / "given" / f"{kind}-{uuid.uuid4().hex[:8]}.csv"
        path.parent.mkdir(exist_ok=True)
        with path.open("w", newline="", encoding="utf-8") as file:
            if isinstance(rows, str):
                file.writelines(line.strip() + "\n" for line in rows.strip().splitlines())
            else:
                writer = csv.DictWriter(file, list({name: None for row in rows for name in row}))
                writer.writeheader()
                writer.writerows(rows)
        return self.ingest(path, "--kind", kind)

    def build(self, *models):
        """Build these models and their parents. With none named, build, test and publish all."""
        with connect(self.home.database) as connection:
            # On so few rows, more threads only cost time.
            connection.execute("set threads = 1; begin")
            nodes, tables = self.compiled.models(models), Tables(connection, self.compiled)
            for schema in {node["schema"] for node in nodes}:
                connection.execute(f"create schema if not exists {schema}")
            for node in nodes:
                tables.build(node)
            if not models:
                self._run_data_tests(connection)
                self._describe_marts(connection)
                connection.execute(
                    """
                    insert into raw.builds (build_id, started_at, revision, status)
                    select uuid(), now(), coalesce(max(revision), 0), 'good' from raw.warehouse
                    """
                )
            connection.commit()
        return self

    def rows(self, sql, *parameters):
        """Rows as dicts. Tables of every schema can be named bare."""
        with connect(self.home.database, read_only=True) as connection:
            present = {row[0] for row in connection.execute(_SCHEMAS).fetchall()}
            path = [s for s in ("marts", "intermediate", "staging", "raw") if s in present]
            connection.execute(f"set search_path = '{','.join(path)}'")
            return fetch(connection, sql, *parameters)

    def row(self, sql, *parameters):
        (row,) = self.rows(sql, *parameters)
        return row

    def value(self, sql, *parameters):
        (value,) = self.row(sql, *parameters).values()
        return value

    def _describe_marts(self, connection):
        comments = []
        for node in self.compiled.of_type("model"):
            if node["schema"] == "marts":
                columns = [
                    Column(name, column["data_type"], column["description"])
                    for name, column in node["columns"].items()
                ]
                mart = Mart(node["name"], node.get("description", ""), columns)
                comments += mart.comments(node["relation_name"])
        connection.execute(";".join(comments))

    def _run_data_tests(self, connection):
        for test in self.compiled.of_type("test"):
            if test["config"]["severity"].lower() == "error":
                failures = connection.execute(test["compiled_code"]).fetchmany(3)
                assert not failures, f"{test['name']} failed: {failures}"


_SCHEMAS = "select schema_name from information_schema.schemata"
