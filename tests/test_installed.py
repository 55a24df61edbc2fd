"""The demo runs from a copy that was installed away from the checkout."""

import os
import subprocess
import sys

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.slow


def run(*command, cwd):
    ours = ("PYTHONPATH", "VIRTUAL_ENV", "BATON_HOME")
    environment = {name: value for name, value in os.environ.items() if name not in ours}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_under(folder):
    return {path for path in folder.rglob("*") if "__pycache__" not in path.parts}


def package_in(folder):
    files = (path for name in ("baton", "ingest") for path in files_under(folder / name))
    return {path.relative_to(folder): path.read_bytes() for path in files if path.is_file()}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist")
    run("uv", "build", "--out-dir", dist, cwd=ROOT)
    (wheel,) = dist.glob("*.whl")
    return wheel


def test_a_git_url_installs_the_files_of_the_wheel(wheel, tmp_path):
    commit = run("git", "rev-parse", "HEAD", cwd=ROOT).strip()
    for folder, requirement in {"wheel": wheel, "git": f"git+{ROOT.as_uri()}@{commit}"}.items():
        run("uv", "pip", "install", "--no-deps", "--target", folder, requirement, cwd=tmp_path)
    assert (tmp_path / "git" / "bin" / "baton").exists()
    assert package_in(tmp_path / "git") == package_in(tmp_path / "wheel")


def test_the_demo_runs_and_keeps_its_data_in_its_home(wheel, tmp_path):
    venv, elsewhere = tmp_path / "venv", tmp_path / "a folder's name"
    elsewhere.mkdir()
    run("uv", "venv", "--python", sys.executable, venv, cwd=elsewhere)
    run("uv", "pip", "install", "--python", venv, wheel, cwd=elsewhere)
    installed = files_under(venv)

    shown = run(venv / "bin" / "baton", "demo", cwd=elsewhere)

    headline = run(venv / "bin" / "baton", "show", cwd=elsewhere).partition("\nBuilt ")[0]
    assert headline in shown
    for words in ("SYNTHETIC", "Hand-offs that lost context", "Forecast net value"):
        assert words in headline
    assert (elsewhere / "warehouse" / "report.html").exists()
    statuses = "select distinct status from kpi_data_quality order by status"
    judged = run(venv / "bin" / "baton", "query", statuses, "--format", "csv", cwd=elsewhere)
    assert judged.split() == ["status", "no_data", "ok"]
    assert [path.name for path in elsewhere.iterdir()] == ["warehouse"]
    assert (elsewhere / "warehouse").stat().st_mode & 0o077 == 0
    run(venv / "bin" / "baton", "tutorial", cwd=elsewhere)
    assert "spans" in run(
        venv / "bin" / "baton", "ingest", "traces.jsonl", cwd=elsewhere / "tutorial"
    )
    assert files_under(venv) == installed
    run(venv / "bin" / "baton", "dashboard", "postgresql://localhost/analytics", cwd=elsewhere)
    assert (elsewhere / "baton-dashboard.zip").exists()
