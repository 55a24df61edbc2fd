"""Runs every command that the manual and `--help` show. docs/development.md says how to add one."""

import csv
import os
import re
import shlex
import shutil
import subprocess
import sys
import uuid
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
import xlsxwriter

from baton.bench import scenarios
from baton.warehouse import build
from baton.warehouse.dbt import run_dbt
from baton.warehouse.snapshot import latest_build
from ingest.database import connect
from tests.docs.pages import COMMANDS, blocks_of, pages
from tests.docs.pilot import write_pilot
from tests.docs.shell import run_script
from tests.support import ROOT, require
from tests.support.servers import json_server
from tests.support.warehouse import Warehouse, run_baton

PAGES = pages()
FILES = Path(__file__).parent / "files"

# These pages go on in the folder where the tutorial ended.
GUIDES = ("evaluation", "roi", "effects")

# The only commands that are left out here, and what runs them or does the same.
RUN_ELSEWHERE = {
    "uv run pytest": ".ci/run, together with the slow tests",
    "uv tool install": "tests/test_installed.py, and .ci/run for the extras",
    "dbt build --exclude-resource-type unit_test": "tests/test_package.py",
    "uv run python -m benchmarks": "tests/test_benchmarks.py",
    "uv run --group examples python examples/crew/serve.py": "`_crew`, below, on a free port",
}

# These need a server, dbt itself, the demo or the whole pack. The others play one scenario.
IN_FULL = re.compile(
    r"postgresql://|BATON_ENGINE|\bdbt |baton build --|baton demo|baton simulate.*baton check", re.S
)
LOOKS_LIKE_A_COMMAND = re.compile(
    rf"^\s*(\$ |\w+=\S+ )*(baton ({'|'.join(COMMANDS)})\b|uv |dbt |python3? |export \w+=)", re.M
)
STATED_STATUS = re.compile(r" +# exits (\d)\b.*")
OUTPUT_ENDS = "--- an output is shown here ---"


def shell_of(blocks):
    return " ".join(block.text for block in blocks if block.language == "sh")


def commands_of(blocks):
    """A page as one script. Its SQL runs where its commands published, else on the warehouse."""
    server = re.search(r"postgresql://\S+", shell_of(blocks))
    query = f"psql -X {server[0]} -c" if server else "baton query --live"
    script = []
    for block in blocks:
        if block.language == "sh":
            script.append(block.text)
        elif block.label == "output":
            script.append(f"echo '{OUTPUT_ENDS}'")
        elif block.language == "sql":
            sql = re.sub(r"{{ ref\(.*?'(\w+)'\) }}", r"\1", block.text)
            script += [f"{query} {shlex.quote(s)}" for s in sql.split(";\n") if s.strip()]
        if block.language not in ("sh", "sql"):
            assert block.language, f"This fence needs a language:\n{block.text}"
            assert not LOOKS_LIKE_A_COMMAND.search(block.text), f"Fence as sh:\n{block.text}"
    return "\n".join(script)


def run_page(blocks, folder, urls, before=""):
    for block in blocks:
        if "." in block.label:
            (folder / block.label).parent.mkdir(parents=True, exist_ok=True)
            (folder / block.label).write_text(block.text, "utf-8")
    script = f"{before}\n{commands_of(blocks)}"
    for command in RUN_ELSEWHERE:
        script = re.sub(rf"^{re.escape(command)}.*", "", script, flags=re.M)
    # Nothing may leave the scratch folder, or reach a server that the test did not start.
    script = re.sub(r"(?<=[\s=\"'])/(?!dev/)(?=\w)", f"{folder}/", script)
    script = re.sub(r"postgresql://\S+|\w+://[^\s/]+", lambda url: urls(url[0]), script)

    printed, statuses = run_script(STATED_STATUS.sub(" || true", script), folder)

    assert statuses == [int(status) for status in STATED_STATUS.findall(script)], printed[-3000:]
    shown = [block.text for block in blocks if block.label == "output"]
    latest, stale = "", []
    for text, section in zip(shown, printed.split(OUTPUT_ENDS)[:-1], strict=True):
        # Two outputs in a row are both of the commands above the first.
        latest = section.strip() or latest
        parts = (" ".join(part.split()) for part in re.split(r"^ *\.\.\.$", text, flags=re.M))
        if not re.search(".*".join(map(re.escape, parts)), " ".join(latest.split())):
            stale.append(f"The page shows:\n{text}\nIts commands printed:\n{latest[-5000:]}")
    assert not stale, "\n\n".join(stale)


def marks(blocks):
    return [pytest.mark.spark] if "BATON_ENGINE=spark" in shell_of(blocks) else []


@pytest.mark.slow
def test_the_tutorial_ends_with_a_report(tutorial):
    assert "triage" in (tutorial / "warehouse" / "report.html").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=marks(b)) for n, b in PAGES.items() if n != "tutorial"]
)
def test_the_commands_of_a_page_run_in_order(name, request, urls, tmp_path, compiled, monkeypatch):
    blocks, folder = PAGES[name], tmp_path / "page"
    shutil.copytree(request.getfixturevalue("tutorial" if name in GUIDES else "start"), folder)
    (folder / "examples").symlink_to(ROOT / "examples")
    if (FILES / name).is_dir():
        shutil.copytree(FILES / name, folder, dirs_exist_ok=True)
    for table in folder.rglob("*.xlsx.csv"):
        _save_as_workbook(table)
    monkeypatch.setattr(build, "run_dbt", partial(_dbt, compiled))
    monkeypatch.setattr(build, "build_on_spark", partial(_spark, compiled))
    if not IN_FULL.search(shell_of(blocks)):
        monkeypatch.setattr(scenarios, "PACK", scenarios.PACK / "triage-chest-pain.yml")
    before = folder / "before.sh"
    monkeypatch.setenv("CHECKOUT", str(ROOT))
    run_page(blocks, folder, urls, before.read_text("utf-8") if before.exists() else "")


@pytest.mark.parametrize(
    "page",
    [
        "```sh\nbaton show --no-such-flag\n```",
        "```sh\nbaton ingest absent.csv && echo loaded\n```",
        "```sh\nno-such-program | cat\n```",
        "```sh\nbaton show  # exits 1\n```",
        "```sh\nbaton show\n```\n```text output\nNever printed.\n```",
        "```text output\nlate\n```\n```sh\necho late\n```",
        "```sh\necho one two\n```\n```text output\ntwo\n...\none\n```",
        "```sh\nbaton judge safety --model m --url https://example.org/v1\n```",
        "```sql\nselect no_such_column from kpi_gate\n```",
        "```\nls\n```",
        "1. Run:\n\n   ```text\n   $ baton show\n   ```",
    ],
)
def test_a_page_that_is_wrong_fails(page, start, urls, tmp_path):
    shutil.copytree(start, tmp_path / "page")
    with pytest.raises(AssertionError):
        run_page(blocks_of(page), tmp_path / "page", urls)


def test_the_tutorials_files_overwrite_nothing(tmp_path):
    (tmp_path / "work.csv").write_text("mine")
    assert run_baton("tutorial", tmp_path).exit_code == 2
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_no_example_is_overlooked():
    assert all(PAGES[f"help-{command}"] for command in COMMANDS)
    assert {folder.name for folder in FILES.iterdir()} <= set(PAGES)
    shown = "\n".join(block.text for blocks in PAGES.values() for block in blocks)
    assert [command for command in RUN_ELSEWHERE if command not in shown] == []


@pytest.fixture(scope="module")
def start(compiled, tmp_path_factory):
    """What every page starts with: a pilot's files in exports/, loaded and built in warehouse/."""
    folder = tmp_path_factory.mktemp("start")
    write_pilot(folder / "exports")
    (folder / "warehouse").mkdir()
    warehouse = Warehouse.empty(folder / "warehouse", compiled).ingest(folder / "exports").build()
    assert warehouse.run("show").exit_code == 0
    return folder


@pytest.fixture(scope="module")
def tutorial(compiled, tmp_path_factory):
    """Runs the tutorial in an empty folder, checks its outputs, and gives the folder it ends in."""
    folder = tmp_path_factory.mktemp("newcomer")
    with patch.object(build, "run_dbt", partial(_dbt, compiled)):
        run_page(PAGES["tutorial"], folder, urls=None)
    return folder / "tutorial"


@pytest.fixture
def urls():
    """Starts a server in place of one that a page names, and gives its URL."""
    started = {}
    with ExitStack() as running:

        def stand_in(url):
            assert urlsplit(url).hostname in ("localhost", "127.0.0.1"), f"{url} is not local"
            if url not in started:
                if url.startswith("postgresql"):
                    started[url] = _new_database()
                elif url == "http://127.0.0.1:8765":
                    started[url] = _crew(running)
                else:
                    started[url], _ = running.enter_context(json_server(_agent_or_judge))
            return started[url]

        yield stand_in


def _agent_or_judge(request):
    if request["path"].endswith("/chat/completions"):
        return {"choices": [{"message": {"content": '{"reason": "None.", "answer": "no"}'}}]}
    return {"reply": "Thank you."}


def _crew(running):
    serve = [sys.executable, ROOT / "examples" / "crew" / "serve.py", "0"]
    server = running.enter_context(subprocess.Popen(serve, stdout=subprocess.PIPE, text=True))
    running.callback(server.kill)
    url = server.stdout.readline().strip()
    assert url, "the crew did not start; install it with `uv sync --group examples`"
    return url


def _new_database():
    admin = require(os.environ.get("BATON_TEST_POSTGRES"), "BATON_TEST_POSTGRES")
    name = f"test_{uuid.uuid4().hex}"
    subprocess.run(["psql", "-X", admin, "-c", f"create database {name}"], check=True)
    return urlsplit(admin)._replace(path=f"/{name}").geturl()


def _dbt(compiled, home, arguments, progress, environment, first):
    """A plain build is replayed, as tests/warehouse/test_dbt.py runs the real one."""
    if "BATON_SELECTED_AT" in (environment or ()):
        first()
        _replay(home, compiled)
    else:
        run_dbt(home, arguments, progress, environment, first)


def _spark(compiled, home, cluster, *_):
    """The page's Spark must start and write a table. tests/spark builds them all."""
    environment = cluster.environment | {"SPARK_LOCAL_DIRS": str(home.path.resolve() / "spill")}
    run_dbt(home, ["seed", "--select", "default_settings"], None, environment)
    _replay(home, compiled)


def _replay(home, compiled):
    with connect(home.database) as connection:
        if not latest_build(connection).warning:
            return
        connection.execute(f"attach '{compiled.seeded_database}' as seeded (read_only)")
        for seed in compiled.of_type("seed"):
            table = f"{seed['schema']}.{seed['name']}"
            connection.execute(f"create schema if not exists {seed['schema']}")
            connection.execute(f"create or replace table {table} as from seeded.{table}")
    Warehouse(home.path, compiled).build()


def _save_as_workbook(table):
    with xlsxwriter.Workbook(table.with_suffix("")) as workbook:
        sheet = workbook.add_worksheet()
        for number, row in enumerate(csv.reader(table.read_text("utf-8").splitlines())):
            sheet.write_row(number, 0, row)
    table.unlink()
